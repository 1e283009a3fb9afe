//! Every shortest path from any source to any nearest goal, one at a time.
//!
//! Pick it to list them, or with `.next()` for the first in the order of the moves. To count them,
//! pick `frontier`. It takes the same arguments as `dijkstra`.
//!
//! Needs nothing more than `dijkstra` does. A path is its states, and repeats none: parallel edges
//! and cycles of cost 0 add no paths. Paths come in the order of the sources, and then in the order
//! of each state's moves.
//!
//! One Dijkstra, then time in step with the paths listed, as it enters each dead end once. Only
//! cycles of cost 0 open one again, which adds at most O(V + E) to a path (Johnson's blocking).
//!
//! ```
//! use shared::{all_paths::all_paths, table::flat};
//!
//! let roads = [vec![(1, 1), (2, 2), (3, 4)], vec![(3, 2)], vec![(3, 1)], vec![]];
//! let paths = all_paths(flat(4), [0], |&v| roads[v].iter().copied(), |&v| v == 3);
//! assert_eq!(paths.distance(), Some(3));
//! assert_eq!(paths.collect::<Vec<_>>(), [[0, 1, 3], [0, 2, 3]]);
//! ```

use super::frontier::Frontier;
use super::table::{Table, INFINITE};
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Range;

/// An iterator over the paths, each as its states from a source to a goal.
pub struct AllPaths<S> {
    distance: Option<u64>,
    nodes: Vec<Node<S>>,
    // The sources, and then each state's moves, as a node and the whole cost of arriving there.
    moves: Vec<(usize, u64)>,
    sources: Range<usize>,
    path: Vec<Step>,
}

struct Node<S> {
    state: S,
    // The last of the cheapest moves that lead here.
    arrival: usize,
    moves: Range<usize>,
    is_goal: bool,
    // It is on the path, or all its ways to a goal run into the path.
    is_blocked: bool,
    // The dead ends that open again when this does.
    waiting: BTreeSet<usize>,
}

struct Step {
    node: usize,
    untried: Range<usize>,
    has_led_on: bool,
}

/// The shortest paths from `sources` to the nearest states for which `is_goal` holds. `edges` gives
/// a state's `(next state, cost)` pairs.
pub fn all_paths<S: Clone, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> AllPaths<S> {
    let mut paths =
        AllPaths { distance: None, nodes: vec![], moves: vec![], sources: 0..0, path: vec![] };
    let mut frontier = Frontier::new(table, None);
    paths.sources = paths.record(&mut frontier, sources.into_iter().map(|source| (source, 0)));
    while let Some((state, distance)) = frontier.pop() {
        let most = paths.distance.unwrap_or(INFINITE - 1);
        if distance > most {
            break;
        }
        let node = frontier.number(&state).expect("the table keeps what it records");
        if is_goal(&state) {
            (paths.distance, paths.nodes[node].is_goal) = (Some(distance), true);
        }
        let moves = edges(&state).into_iter().filter(|edge| edge.1 <= most - distance);
        let moves = moves.map(|(next, cost)| (next, distance + cost));
        paths.nodes[node].moves = paths.record(&mut frontier, moves);
    }
    paths
}

impl<S: Clone> AllPaths<S> {
    /// The cost of each of the paths, or `None` if no goal can be reached.
    pub fn distance(&self) -> Option<u64> {
        self.distance
    }

    fn record(
        &mut self,
        frontier: &mut Frontier<S, u64, impl Table<S>>,
        moves: impl Iterator<Item = (S, u64)>,
    ) -> Range<usize> {
        let first = self.moves.len();
        for (state, cost) in moves {
            let order = frontier.reach(state.clone(), cost);
            let node = frontier.number(&state).expect("the table keeps what it records");
            if node == self.nodes.len() {
                let (moves, waiting, is_goal, is_blocked) = (0..0, BTreeSet::new(), false, false);
                self.nodes.push(Node { state, arrival: 0, moves, is_goal, is_blocked, waiting });
            }
            // An equal move from the same state is a parallel edge.
            let arrival = &mut self.nodes[node].arrival;
            if order == Ordering::Less || order == Ordering::Equal && *arrival < first {
                *arrival = self.moves.len();
                self.moves.push((node, cost));
            }
        }
        first..self.moves.len()
    }

    // Where a move leads, unless a cheaper one has overtaken it.
    fn head(&self, at: usize) -> Option<usize> {
        let (node, cost) = self.moves[at];
        (cost == self.moves[self.nodes[node].arrival].1).then_some(node)
    }

    fn leave(&mut self, Step { node, has_led_on, .. }: Step) {
        if !has_led_on {
            for at in self.nodes[node].moves.clone() {
                if let Some(next) = self.head(at) {
                    self.nodes[next].waiting.insert(node);
                }
            }
            return;
        }
        if let Some(step) = self.path.last_mut() {
            step.has_led_on = true;
        }
        let (mut opening, mut later) = (Some(node), Vec::new());
        while let Some(node) = opening {
            self.nodes[node].is_blocked = false;
            later.extend(std::mem::take(&mut self.nodes[node].waiting));
            opening = later.pop();
        }
    }
}

impl<S: Clone> Iterator for AllPaths<S> {
    type Item = Vec<S>;

    fn next(&mut self) -> Option<Vec<S>> {
        loop {
            let untried = self.path.last_mut().map_or(&mut self.sources, |step| &mut step.untried);
            match untried.next().map(|at| self.head(at)) {
                Some(Some(node)) if !self.nodes[node].is_blocked => {
                    let Node { moves, is_goal, is_blocked, .. } = &mut self.nodes[node];
                    *is_blocked = true;
                    self.path.push(Step { node, untried: moves.clone(), has_led_on: *is_goal });
                    if *is_goal {
                        let state = |step: &Step| self.nodes[step.node].state.clone();
                        return Some(self.path.iter().map(state).collect());
                    }
                }
                Some(_) => {}
                None => self.path.pop().map(|step| self.leave(step))?,
            }
        }
    }
}
