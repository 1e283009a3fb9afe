//! A* on hashed states: a cheapest path and its cost, if the estimate is never too high.

use std::{cmp::Reverse, collections::BinaryHeap, collections::HashMap, hash::Hash};

/// The cost and the states of a cheapest path to a goal, if there is one.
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
    let mut best = HashMap::from([(start.clone(), 0)]);
    let mut arrivals = vec![(start, None)];
    let mut heap = BinaryHeap::from([(Reverse(0), 0_u64, 0)]);
    while let Some((_, so_far, at)) = heap.pop() {
        let state = &arrivals[at].0;
        if is_goal(state) {
            let back: Vec<_> = std::iter::successors(Some(at), |&at| arrivals[at].1).collect();
            return Some((so_far, back.iter().rev().map(|&at| arrivals[at].0.clone()).collect()));
        } else if so_far > best[state] {
            continue;
        }
        for (next, cost) in moves(state) {
            let through = so_far.saturating_add(cost);
            // No state is ever closed: the estimate may have led to it by a longer way first.
            if through < *best.get(&next).unwrap_or(&u64::MAX) {
                let total = through.saturating_add(estimate(&next));
                heap.push((Reverse(total), through, arrivals.len()));
                best.insert(next.clone(), through);
                arrivals.push((next, Some(at)));
            }
        }
    }
    None
}
