//! Breadth-first search: the fewest steps from any source to a goal, or to every state.
//!
//! Pick it when every step costs the same.
//!
//! Needs a reachable goal or finitely many states, or else the limit of `bfs_within`. Of equal
//! paths it returns the first in the order of the sources and then of each state's neighbours.
//!
//! O(V + E) time over the states reached.
//!
//! ```
//! use shared::{bfs::{bfs, bfs_within}, hashed::hashed, table::flat};
//!
//! let next = [vec![1, 2], vec![3], vec![1], vec![]];
//! let search = bfs(flat(4), [0], |&v| next[v].iter().copied(), |&v| v == 3);
//! assert_eq!(search.distance(), Some(2));
//! assert_eq!(search.path(), Some(vec![0, 1, 3]));
//! assert_eq!(bfs_within(hashed(), [1], |&n| [n + 1, 2 * n], |&n| n == 99, 5).distance(), None);
//! ```

use super::outcome::Finals;
use super::table::{Search, Visited};

/// The fewest steps from any source to a goal. `neighbours` gives the states one step from a state,
/// and `table` holds the states seen. To reach every state, pass `|_| false` as `is_goal`.
#[inline(always)]
pub fn bfs<S, T: Visited<S>, I: IntoIterator<Item = S>>(
    table: T,
    sources: impl IntoIterator<Item = S>,
    neighbours: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Search<S, T> {
    bfs_within(table, sources, neighbours, is_goal, u64::MAX)
}

/// As `bfs`, but it reaches only the states up to `limit` steps away.
#[inline(always)]
pub fn bfs_within<S, T: Visited<S>, I: IntoIterator<Item = S>>(
    mut table: T,
    sources: impl IntoIterator<Item = S>,
    mut neighbours: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
    limit: u64,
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
        if let Some(at) = layer.iter().position(&mut is_goal) {
            let goal = Some((layer.swap_remove(at), distance));
            return Search { table, goal, finals: Finals::Seen };
        }
        if distance == limit {
            break;
        }
        distance += 1;
        // `drain` is faster than `iter`: an owned state stays in a register, while a borrowed one
        // is loaded again after each write to the table.
        for state in layer.drain(..) {
            // `for_each` unrolls a fixed list of moves, where a `for` loop would not.
            #[allow(clippy::disallowed_methods)]
            neighbours(&state).into_iter().for_each(|next| {
                // Layers grow by one step, so the first way to a state is a shortest one.
                if table.visit(&next, distance, &state) {
                    next_layer.push(next);
                }
            });
        }
        std::mem::swap(&mut layer, &mut next_layer);
    }
    Search::new(table, None)
}
