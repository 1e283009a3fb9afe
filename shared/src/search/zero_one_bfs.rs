//! 0-1 BFS: the cheapest path from any source to a goal, or to every state, with no heap.
//!
//! Pick it over Dijkstra when each step is free or costs 1. It takes the same arguments.
//!
//! Needs every cost to be 0 or 1.
//!
//! O(V + E) time over the states reached.
//!
//! ```
//! use shared::{table::flat, zero_one_bfs::zero_one_bfs};
//!
//! let edges = [vec![(2, 1), (1, 0)], vec![(2, 0)], vec![(3, 1)], vec![]];
//! let search = zero_one_bfs(flat(4), [0], |&v| edges[v].iter().copied(), |&v| v == 3);
//! assert_eq!(search.distance(), Some(1));
//! ```

use super::table::{Search, Table};

/// A cheapest path from any source to a goal, as `dijkstra` gives. It panics at a cost above 1.
#[inline(always)]
pub fn zero_one_bfs<S, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    mut table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Search<S, T> {
    let mut layer = Vec::with_capacity(16);
    let mut next_layer = Vec::with_capacity(16);
    for source in sources {
        if table.visit(&source, 0, &source) {
            layer.push(source);
        }
    }
    let mut distance = 0;
    while !layer.is_empty() {
        while let Some(state) = layer.pop() {
            // A state queued at cost 1 may since have been reached for free.
            if distance > table.distance(&state) {
                continue;
            }
            if is_goal(&state) {
                return Search::nearest_first(table, state, distance);
            }
            for (next, cost) in edges(&state) {
                assert!(cost <= 1, "0-1 BFS met an edge of cost {}", cost);
                if distance + cost < table.distance(&next) {
                    table.record(&next, distance + cost, &state);
                    if cost == 0 {
                        layer.push(next);
                    } else {
                        next_layer.push(next);
                    }
                }
            }
        }
        // The oldest go first, which keeps the search near the memory that it has just read.
        layer.extend(next_layer.drain(..).rev());
        distance += 1;
    }
    Search::new(table, None)
}
