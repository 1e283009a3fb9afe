//! IDA*: a cheapest list of moves to a goal, by depth-first searches under a growing bound.
//!
//! Pick it when the states would not fit in memory, costs are small integers, and few paths lead
//! to the same state. It changes one state in place. For a state that is cheap to copy, `ida_moves`
//! takes closures and needs less code.
//!
//! Needs an admissible estimate. Where no goal may be reachable, it needs a finite `limit` to end.
//! It recurses once for each move, so a very long path can overflow an 8 MB stack: see `stack`.
//! Unless a cycle costs 0, it returns the first of equal solutions in the order of the moves.
//!
//! O(b^d) time at worst for d moves with b choices each, and O(d) memory. Cycles of cost 0 end,
//! but every path through a region of free moves is tried: seconds on a free 6 x 6 grid.
//!
//! ```
//! use shared::ida_star::{ida_star, Space};
//!
//! struct Debt(i64);
//! impl Space for Debt {
//!     type Move = i64;
//!     type Moves = [i64; 2];
//!     type Key = i64;
//!     fn moves(&self, _last: Option<i64>) -> [i64; 2] { [5, -3] }
//!     fn apply(&mut self, coin: i64) -> u64 { self.0 -= coin; 1 }
//!     fn undo(&mut self, coin: i64) { self.0 += coin }
//!     fn estimate(&self) -> u64 { self.0.unsigned_abs() / 5 }
//!     fn is_goal(&self) -> bool { self.0 == 0 }
//!     fn key(&self) -> i64 { self.0 }
//! }
//! assert_eq!(ida_star(&mut Debt(7), u64::MAX), Some((3, vec![5, 5, -3])));
//! ```

/// A state that moves change in place.
pub trait Space {
    /// The name of a move, as the answer lists it.
    type Move: Copy;
    /// What `moves` returns, such as an array or a range.
    type Moves: IntoIterator<Item = Self::Move>;
    /// What `key` returns. If no move costs 0, `()` will do.
    type Key: PartialEq;
    /// The moves from here. Leaving out the one that undoes `last` saves much time.
    fn moves(&self, last: Option<Self::Move>) -> Self::Moves;
    /// Makes a move and returns its cost.
    fn apply(&mut self, step: Self::Move) -> u64;
    /// Takes back `step`, which is the latest move that was made.
    fn undo(&mut self, step: Self::Move);
    /// A lower bound on the cost from here to a goal.
    fn estimate(&self) -> u64;
    /// Whether the search may end here.
    fn is_goal(&self) -> bool;
    /// Tells states apart. It is asked for only around moves of cost 0.
    fn key(&self) -> Self::Key;
}

/// A cheapest list of moves to a goal and its cost, as `(cost, moves)`, or `None` if every goal
/// costs more than `limit`. `space` ends as it began.
pub fn ida_star<S: Space>(space: &mut S, limit: u64) -> Option<(u64, Vec<S::Move>)> {
    let mut bound = space.estimate();
    while bound <= limit && bound != u64::MAX {
        let mut round =
            Round { space, bound, next_bound: u64::MAX, moves: Vec::new(), free_keys: Vec::new() };
        if let Some(cost) = round.descend(0, None, 0) {
            round.moves.reverse();
            return Some((cost, round.moves));
        }
        bound = round.next_bound;
    }
    None
}

/// One depth-first search under a bound.
struct Round<'a, S: Space> {
    space: &'a mut S,
    bound: u64,
    /// The least total that was met above the bound.
    next_bound: u64,
    /// Filled on the way back from a goal, so the last move comes first.
    moves: Vec<S::Move>,
    /// The states that free moves of the current path led to.
    free_keys: Vec<S::Key>,
}

impl<S: Space> Round<'_, S> {
    /// The cost of the first goal within the bound. The states that free moves have led to since
    /// the last move with a cost are `free_keys[free_from..]`.
    fn descend(&mut self, cost: u64, last: Option<S::Move>, free_from: usize) -> Option<u64> {
        if self.space.is_goal() {
            return Some(cost);
        }
        for step in self.space.moves(last) {
            let step_cost = self.space.apply(step);
            let through = cost.saturating_add(step_cost);
            let total = through.saturating_add(self.space.estimate());
            let found = if total > self.bound {
                self.next_bound = self.next_bound.min(total);
                None
            } else if step_cost > 0 {
                self.descend(through, Some(step), self.free_keys.len())
            } else {
                self.descend_after_free_move(through, step, free_from)
            };
            self.space.undo(step);
            if found.is_some() {
                self.moves.push(step);
                return found;
            }
        }
        None
    }

    /// As `descend`, unless the current run of free moves has already led to this state. The bound
    /// ends every other cycle.
    fn descend_after_free_move(
        &mut self,
        cost: u64,
        step: S::Move,
        free_from: usize,
    ) -> Option<u64> {
        let key = self.space.key();
        if self.free_keys[free_from..].contains(&key) {
            return None;
        }
        self.free_keys.push(key);
        let found = self.descend(cost, Some(step), free_from);
        self.free_keys.pop();
        found
    }
}
