//! Every shortest path from any source to any nearest goal, one at a time.
//!
//! Pick it to list them, or with `.next()` for the first in the order of the moves. To count them,
//! pick `frontier`. It takes the same arguments as `dijkstra`.
//!
//! Needs nothing more than `dijkstra` does. A path is its states, and repeats none: parallel edges
//! and cycles of cost 0 add no paths. Paths come in the order of the sources, and then in the order
//! of each state's moves.
//!
//! One Dijkstra, then time in step with the paths listed. It enters a dead end again only if there
//! are cycles of cost 0, which add at most O(V + E) to a path (Johnson's blocking).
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
    /// The moves into the sources, and then those out of each state.
    moves: Vec<Move>,
    untried_sources: Range<usize>,
    path: Vec<Step>,
}

/// A state. Its moves are places in the list of all moves.
struct Node<S> {
    state: S,
    /// The last of the cheapest moves that lead here.
    cheapest_move: usize,
    moves: Range<usize>,
    is_goal: bool,
    /// Whether it is on the path, or all its ways to a goal run into the path.
    is_blocked: bool,
    /// The dead ends that open again when this node does.
    waiting: BTreeSet<usize>,
}

impl<S> Node<S> {
    fn new(state: S, cheapest_move: usize) -> Self {
        let waiting = BTreeSet::new();
        Self { state, cheapest_move, moves: 0..0, is_goal: false, is_blocked: false, waiting }
    }
}

/// A move to a node, with the whole cost of arriving there.
#[derive(Clone, Copy)]
struct Move {
    node: usize,
    cost: u64,
}

/// A node on the path of the depth-first search.
struct Step {
    node: usize,
    untried: Range<usize>,
    has_led_to_goal: bool,
}

/// The shortest paths from `sources` to the nearest states for which `is_goal` holds. `edges` gives
/// a state's `(next state, cost)` pairs.
pub fn all_paths<S: Clone, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> AllPaths<S> {
    let mut paths = AllPaths {
        distance: None,
        nodes: Vec::new(),
        moves: Vec::new(),
        untried_sources: 0..0,
        path: Vec::new(),
    };
    let mut frontier = Frontier::new(table, None);
    let into_sources = sources.into_iter().map(|source| (source, 0));
    paths.untried_sources = paths.record(&mut frontier, into_sources);
    while let Some((state, distance)) = frontier.pop() {
        // A sum of `INFINITE` counts as no path.
        let max_distance = paths.distance.unwrap_or(INFINITE - 1);
        if distance > max_distance {
            break;
        }
        let node = frontier.number(&state).expect("the table keeps what it records");
        if is_goal(&state) {
            paths.distance = Some(distance);
            paths.nodes[node].is_goal = true;
        }
        let affordable =
            edges(&state).into_iter().filter(|&(_, cost)| cost <= max_distance - distance);
        let moves = affordable.map(|(next, cost)| (next, distance + cost));
        paths.nodes[node].moves = paths.record(&mut frontier, moves);
    }
    paths
}

impl<S: Clone> AllPaths<S> {
    /// The cost of each of the paths, or `None` if no goal can be reached.
    pub fn distance(&self) -> Option<u64> {
        self.distance
    }

    /// Hands the moves of one state to the `frontier`. It lists those that are the cheapest to their
    /// ends so far, and returns their places in that list.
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
                self.nodes.push(Node::new(state, self.moves.len()));
            }
            let is_parallel_edge =
                order == Ordering::Equal && self.nodes[node].cheapest_move >= first;
            if order != Ordering::Greater && !is_parallel_edge {
                self.nodes[node].cheapest_move = self.moves.len();
                self.moves.push(Move { node, cost });
            }
        }
        first..self.moves.len()
    }

    /// Where a move leads, unless a cheaper one has overtaken it.
    fn end_of(&self, place: usize) -> Option<usize> {
        let Move { node, cost } = self.moves[place];
        let cheapest = self.moves[self.nodes[node].cheapest_move];
        if cost != cheapest.cost {
            return None;
        }
        Some(node)
    }

    /// The next node that the path can go on to.
    fn next_open_node(&mut self) -> Option<usize> {
        loop {
            let place = match self.path.last_mut() {
                Some(step) => step.untried.next()?,
                None => self.untried_sources.next()?,
            };
            if let Some(node) = self.end_of(place) {
                if !self.nodes[node].is_blocked {
                    return Some(node);
                }
            }
        }
    }

    fn enter(&mut self, node: usize) {
        let entered = &mut self.nodes[node];
        entered.is_blocked = true;
        let untried = entered.moves.clone();
        self.path.push(Step { node, untried, has_led_to_goal: entered.is_goal });
    }

    /// Deals with a step that was just taken off the path. A dead end stays blocked until one of
    /// the nodes that it leads to opens.
    fn leave(&mut self, step: &Step) {
        if step.has_led_to_goal {
            if let Some(before) = self.path.last_mut() {
                before.has_led_to_goal = true;
            }
            self.unblock(step.node);
            return;
        }
        for place in self.nodes[step.node].moves.clone() {
            if let Some(next) = self.end_of(place) {
                self.nodes[next].waiting.insert(step.node);
            }
        }
    }

    /// Opens a node, and all dead ends that wait for it.
    fn unblock(&mut self, node: usize) {
        // Most nodes have none waiting, and a stack that starts empty then allocates nothing.
        let mut later = Vec::new();
        let mut next = Some(node);
        while let Some(node) = next {
            self.nodes[node].is_blocked = false;
            later.extend(std::mem::take(&mut self.nodes[node].waiting));
            next = later.pop();
        }
    }
}

impl<S: Clone> Iterator for AllPaths<S> {
    type Item = Vec<S>;

    fn next(&mut self) -> Option<Vec<S>> {
        loop {
            if let Some(node) = self.next_open_node() {
                self.enter(node);
                if self.nodes[node].is_goal {
                    let states = self.path.iter().map(|step| self.nodes[step.node].state.clone());
                    return Some(states.collect());
                }
            } else {
                let step = self.path.pop()?;
                self.leave(&step);
            }
        }
    }
}
