//! A* on hashed states: a cheapest path and its cost, if the estimate is never too high.

use std::{cmp::Reverse, collections::BinaryHeap, collections::HashMap, hash::Hash};

/// One way to reach a state. Its parent is an index into the list of nodes.
struct Node<S> {
    state: S,
    parent: Option<usize>,
}

/// A node in the heap. The least f comes out first. Ties go to the larger g, as that node has less
/// left to go: otherwise A* would expand all of the many states that share the goal's f.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    f: Reverse<u64>,
    g: u64,
    node: usize,
}

/// The cost and the states of a cheapest path to a goal, if there is one. Here g is the cost from
/// the start, h is the estimate of what is left, and f is g + h.
/// ```
/// let (moves, left) = (|&n: &u64| vec![(n + 1, 2), (n + 3, 4)], |&n: &u64| 6 - n.min(6));
/// assert_eq!(shared::plain_astar::astar(0, moves, left, |&n| n == 6), Some((8, vec![0, 3, 6])));
/// ```
pub fn astar<S: Clone + Eq + Hash>(
    start: S,
    moves: impl Fn(&S) -> Vec<(S, u64)>,
    estimate: impl Fn(&S) -> u64,
    is_goal: impl Fn(&S) -> bool,
) -> Option<(u64, Vec<S>)> {
    let mut best_g = HashMap::from([(start.clone(), 0)]);
    let mut heap = BinaryHeap::from([Entry { f: Reverse(estimate(&start)), g: 0, node: 0 }]);
    let mut nodes = vec![Node { state: start, parent: None }];
    while let Some(entry) = heap.pop() {
        let state = &nodes[entry.node].state;
        if entry.g > best_g[state] {
            continue;
        }
        if is_goal(state) {
            return Some((entry.g, path_to(&nodes, entry.node)));
        }
        for (next, cost) in moves(state) {
            let g = entry.g.saturating_add(cost);
            let known_g = *best_g.get(&next).unwrap_or(&u64::MAX);
            // No state is ever closed: the estimate may have led to it by a longer way first.
            if g < known_g {
                let h = estimate(&next);
                let f = g.saturating_add(h);
                best_g.insert(next.clone(), g);
                heap.push(Entry { f: Reverse(f), g, node: nodes.len() });
                nodes.push(Node { state: next, parent: Some(entry.node) });
            }
        }
    }
    None
}

/// The states from the start to the node `last`.
fn path_to<S: Clone>(nodes: &[Node<S>], last: usize) -> Vec<S> {
    let mut node = &nodes[last];
    let mut path = vec![node.state.clone()];
    while let Some(parent) = node.parent {
        node = &nodes[parent];
        path.push(node.state.clone());
    }
    path.reverse();
    path
}
