//! Every shortest path from any source to any nearest goal, one at a time.
//!
//! Pick it to list them. To count them, pick `frontier`. It takes the same arguments as `dijkstra`.
//!
//! Needs costs that are not negative. A path is its states, and repeats none: parallel edges and
//! cycles of cost 0 add no paths. They come in no set order.
//!
//! One Dijkstra, then time in step with the paths listed, as it walks back from the goals. Cycles
//! of cost 0 make dead ends even so, which add at most O(V + E) to a path (Johnson's blocking).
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

/// An iterator over the paths, each from its source to its goal.
pub struct AllPaths<S> {
    distance: Option<u64>,
    nodes: Vec<Node<S>>,
    goals: Vec<usize>,
    // The path so far, from its goal backwards.
    steps: Vec<Step>,
}

struct Node<S> {
    state: S,
    predecessors: Vec<usize>,
    is_source: bool,
    // It is on the path, or all its ways to a source run into the path.
    is_blocked: bool,
    // The dead ends that open again when this does.
    waiting: BTreeSet<usize>,
}

struct Step {
    node: usize,
    tried: usize,
    has_led_on: bool,
}

pub fn all_paths<S: Clone, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> AllPaths<S> {
    let mut paths = AllPaths { distance: None, nodes: vec![], goals: vec![], steps: vec![] };
    let mut frontier = Frontier::new(table, None);
    sources.into_iter().for_each(|source| paths.arrive(&mut frontier, None, source, 0));
    while let Some((state, distance)) = frontier.pop() {
        let most = paths.distance.unwrap_or(INFINITE - 1);
        if distance > most {
            break;
        }
        let node = frontier.number(&state).expect("the table keeps what it records");
        if is_goal(&state) {
            paths.distance = Some(distance);
            paths.goals.push(node);
        }
        for (next, cost) in edges(&state).into_iter().filter(|edge| edge.1 <= most - distance) {
            paths.arrive(&mut frontier, Some(node), next, distance + cost);
        }
    }
    paths
}

impl<S: Clone> AllPaths<S> {
    /// The cost of each of the paths.
    pub fn distance(&self) -> Option<u64> {
        self.distance
    }

    fn arrive(
        &mut self,
        frontier: &mut Frontier<S, u64, impl Table<S>>,
        from: Option<usize>,
        state: S,
        cost: u64,
    ) {
        let order = frontier.reach(state.clone(), cost);
        let node = frontier.number(&state).expect("the table keeps what it records");
        if node == self.nodes.len() {
            let is_source = from.is_none();
            self.nodes.push(Node {
                state,
                predecessors: vec![],
                is_source,
                is_blocked: false,
                waiting: BTreeSet::new(),
            });
        }
        let predecessors = &mut self.nodes[node].predecessors;
        if order == Ordering::Less {
            predecessors.clear();
        }
        if order != Ordering::Greater && predecessors.last() != from.as_ref() {
            predecessors.extend(from);
        }
    }

    fn leave(&mut self, Step { node, has_led_on, .. }: Step) {
        if !has_led_on {
            for at in 0..self.nodes[node].predecessors.len() {
                let before = self.nodes[node].predecessors[at];
                self.nodes[before].waiting.insert(node);
            }
            return;
        }
        if let Some(step) = self.steps.last_mut() {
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
            let node = match self.steps.pop() {
                None => self.goals.pop()?,
                Some(step) => match self.nodes[step.node].predecessors.get(step.tried) {
                    Some(&before) => {
                        self.steps.push(Step { tried: step.tried + 1, ..step });
                        before
                    }
                    None => {
                        self.leave(step);
                        continue;
                    }
                },
            };
            if !std::mem::replace(&mut self.nodes[node].is_blocked, true) {
                let is_source = self.nodes[node].is_source;
                self.steps.push(Step { node, tried: 0, has_led_on: is_source });
                if is_source {
                    let states = self.steps.iter().map(|step| self.nodes[step.node].state.clone());
                    return Some(states.rev().collect());
                }
            }
        }
    }
}
