//! 0-1 BFS: the cheapest path from any source to a goal, or to every state, with no heap.
//!
//! Pick it over Dijkstra when each step is free or costs 1. It takes the same arguments.
//!
//! Needs every cost to be 0 or 1. It does not promise which of several equal paths it returns.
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
use std::collections::VecDeque;

/// A cheapest path from any source to a goal, as `dijkstra` gives. It panics at a cost above 1.
pub fn zero_one_bfs<S, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    mut table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Search<S, T> {
    let mut queue = VecDeque::new();
    for source in sources {
        if table.visit(&source, 0, &source) {
            queue.push_back((0, source));
        }
    }
    while let Some((distance, state)) = queue.pop_front() {
        // A state queued at cost 1 may since have been reached for free.
        if distance > table.distance(&state) {
            continue;
        }
        if is_goal(&state) {
            return Search::nearest_first(table, (state, distance));
        }
        edges(&state).into_iter().for_each(|(next, cost)| {
            assert!(cost <= 1, "0-1 BFS met an edge of cost {}", cost);
            if distance + cost < table.distance(&next) {
                table.record(&next, distance + cost, &state);
                match cost {
                    0 => queue.push_front((distance, next)),
                    _ => queue.push_back((distance + 1, next)),
                }
            }
        });
    }
    Search::new(table, None)
}
