//! Bidirectional BFS: the fewest steps from any source to any goal, searched from both ends.
//!
//! Pick it when steps cost the same, the goals can be listed, and the layers grow fast.
//!
//! Needs `backward` to give the states that have a step *to* its argument. Only on an undirected
//! graph is that the same closure as `forward`. If there may be no path, and either side has
//! endlessly many states, it needs the limit of `bidirectional_bfs_within`.
//!
//! O(V + E) at worst, and about 2 b^(d/2) states in place of b^d, for a path of d steps with b
//! steps out of each state.
//!
//! ```
//! use shared::{bidirectional::bidirectional_bfs, table::flat};
//!
//! let (forward, backward) = (|&v: &usize| [(v + 1) % 10], |&v: &usize| [(v + 9) % 10]);
//! let search = bidirectional_bfs(|| flat(10), [8], [1], forward, backward);
//! assert_eq!(search.distance(), Some(3));
//! assert_eq!(search.path(), Some(vec![8, 9, 0, 1]));
//! ```

use super::outcome::Finals;
use super::table::{Search, Visited};
use super::table_traits::require_parents;

/// The fewest steps from any source to any goal. `new_table` makes the table of each side, as
/// `|| flat(n)` or `hashed` does. It panics if that table keeps no parents.
#[track_caller]
pub fn bidirectional_bfs<S, T: Visited<S>, I: IntoIterator<Item = S>, J: IntoIterator<Item = S>>(
    new_table: impl FnMut() -> T,
    sources: impl IntoIterator<Item = S>,
    goals: impl IntoIterator<Item = S>,
    forward: impl FnMut(&S) -> I,
    backward: impl FnMut(&S) -> J,
) -> Search<S, T> {
    bidirectional_bfs_within(new_table, sources, goals, forward, backward, u64::MAX)
}

/// As `bidirectional_bfs`, but it finds only a path of up to `limit` steps in all.
#[track_caller]
pub fn bidirectional_bfs_within<
    S,
    T: Visited<S>,
    I: IntoIterator<Item = S>,
    J: IntoIterator<Item = S>,
>(
    mut new_table: impl FnMut() -> T,
    sources: impl IntoIterator<Item = S>,
    goals: impl IntoIterator<Item = S>,
    mut forward: impl FnMut(&S) -> I,
    mut backward: impl FnMut(&S) -> J,
    limit: u64,
) -> Search<S, T> {
    let mut front = Side::new(new_table(), sources);
    require_parents(&front.table);
    let mut back = Side::new(new_table(), goals);
    if let Some(at) = front.layer.iter().position(|source| back.table.contains(source)) {
        let meeting = front.layer.swap_remove(at);
        return join(front, &back, meeting);
    }
    while !front.layer.is_empty() && !back.layer.is_empty() && front.depth + back.depth < limit {
        let meeting = if front.layer.len() <= back.layer.len() {
            front.advance(&mut forward, &back.table)
        } else {
            back.advance(&mut backward, &front.table)
        };
        if let Some(meeting) = meeting {
            // With `Grid::around4` and a table that is no trail, the sides can meet inside a wall.
            // That function panics there, but neither side has called it on this state yet.
            if front.depth > 0 && back.depth > 0 {
                forward(&meeting);
            }
            return join(front, &back, meeting);
        }
    }
    // If the forward side ran out, all states are final. That is not promised, as which side runs
    // out first depends on the input.
    let finals = Finals::SeenForwardsOrGoal { back: back.table };
    Search { table: front.table, goal: None, finals }
}

/// Copies the path from `meeting` to the goal into the front's table, so that the result reads like
/// that of any other search.
fn join<S, T: Visited<S>>(front: Side<S, T>, back: &Side<S, T>, meeting: S) -> Search<S, T> {
    let mut table = front.table;
    let mut distance = front.depth;
    let mut state = meeting;
    while let Some(next) = back.table.parent(&state) {
        distance += 1;
        table.record(&next, distance, &state);
        state = next;
    }
    Search { table, goal: Some((state, distance)), finals: Finals::SeenForwards }
}

/// The search from one end. Its `layer` holds the states that are `depth` steps from that end.
struct Side<S, T> {
    table: T,
    layer: Vec<S>,
    depth: u64,
}

impl<S, T: Visited<S>> Side<S, T> {
    fn new(mut table: T, ends: impl IntoIterator<Item = S>) -> Self {
        let mut layer = Vec::new();
        for end in ends {
            if table.visit(&end, 0, &end) {
                layer.push(end);
            }
        }
        Self { table, layer, depth: 0 }
    }

    /// Moves on by a whole layer, and stops at the first state that `other` holds. Only with whole
    /// layers is that first meeting on a shortest path.
    fn advance<I: IntoIterator<Item = S>>(
        &mut self,
        mut neighbours: impl FnMut(&S) -> I,
        other: &T,
    ) -> Option<S> {
        self.depth += 1;
        for state in std::mem::take(&mut self.layer) {
            for next in neighbours(&state) {
                if self.table.visit(&next, self.depth, &state) {
                    if other.contains(&next) {
                        return Some(next);
                    }
                    self.layer.push(next);
                }
            }
        }
        None
    }
}
