//! Dijkstra's search: the cheapest path from any source to a goal, or to every state.
//!
//! Pick it when steps differ in cost and no estimate of the remaining cost is at hand. On listed
//! edges, `shortest_paths` needs no table and no closure.
//!
//! Needs costs that are not negative. Cycles of cost 0 are fine.
//!
//! O(V + E log C) time over the states reached, where C is the largest distance.
//!
//! ```
//! use shared::{dijkstra::dijkstra, table::flat};
//!
//! let roads = [vec![(1, 7), (2, 2)], vec![], vec![(1, 3)], vec![]];
//! let edges = |&v: &usize| roads[v].iter().copied();
//! assert_eq!(dijkstra(flat(4), [0], edges, |&v| v == 1).path(), Some(vec![0, 2, 1]));
//!
//! let to_all = dijkstra(flat(4), [0], edges, |_| false);
//! assert_eq!(to_all.distance_to(&1), Some(5));
//! assert_eq!(to_all.distance_to(&3), None);
//! ```

use super::radix_rising::RisingHeap;
use super::table::{Search, Table};

/// A cheapest path from any source to a goal. `edges` gives the `(next state, cost)` pairs out of a
/// state, and `table` holds the states seen. To reach every state, pass `|_| false` as `is_goal`. A
/// path whose cost reaches `u64::MAX` counts as no way.
pub fn dijkstra<S, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    mut table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Search<S, T> {
    let mut queue = RisingHeap::default();
    for source in sources {
        // A source is its own parent.
        if table.visit(&source, 0, &source) {
            queue.push(0, source);
        }
    }
    let mut gathered = Vec::new();
    while let Some((distance, state)) = queue.pop() {
        // An entry that a cheaper one overtook. Expanding it again would make the search quadratic.
        if distance > table.distance(&state) {
            continue;
        }
        if is_goal(&state) {
            return Search::nearest_first(table, state, distance);
        }
        let outgoing = edges(&state).into_iter();
        let (_, upper_bound) = outgoing.size_hint();
        if upper_bound.is_some() {
            relax(&mut table, &mut queue, &state, distance, outgoing);
        } else {
            // No upper bound usually means a `flat_map`, which is slow in a `for` loop. To copy its
            // edges out first saves a sixth of the time of a search over cities and two flags.
            #[allow(clippy::disallowed_methods)]
            outgoing.for_each(|edge| gathered.push(edge));
            relax(&mut table, &mut queue, &state, distance, gathered.drain(..));
        }
    }
    Search::new(table, None)
}

/// Records and queues each state to which an edge out of `state` is the cheapest way so far.
#[inline(always)]
fn relax<S>(
    table: &mut impl Table<S>,
    queue: &mut RisingHeap<S>,
    state: &S,
    distance: u64,
    edges: impl Iterator<Item = (S, u64)>,
) {
    for (next, cost) in edges {
        let through = distance.saturating_add(cost);
        if through < table.distance(&next) {
            table.record(&next, through, state);
            queue.push(through, next);
        }
    }
}
