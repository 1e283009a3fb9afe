//! IDA* from closures: a cheapest list of moves to a goal.
//!
//! Pick it when the states would not fit in memory, and a state is small enough to copy for each
//! move. To change a large one in place, pick `ida_star`.
//!
//! Needs an admissible estimate, and a finite `limit` where no goal may be reachable. `moves` is
//! told the last move, so that it can leave out the one that undoes it, and one order of two that
//! commute. Of equal solutions it returns the first in the order of the moves.
//!
//! Where a move changes the estimate by little, keep the estimate in the state, and work out the
//! next one in `moves` or `apply`. If the rest of `apply` has no loop, the compiler can then skip
//! it for a move past the bound.
//!
//! O(b^d) time at worst for d moves with b choices each. It recurses once a move, and allocates
//! only the answer. Cycles of cost 0 end, but every path through a region of free moves is tried.
//!
//! ```
//! use shared::ida_moves::ida_moves;
//!
//! let coins = |_: &i64, last| [5, -5, -3].into_iter().filter(move |&c: &i64| Some(-c) != last);
//! let pay = |&debt: &i64, coin: i64| (debt - coin, 1);
//! let found = ida_moves(7, coins, pay, |debt| debt.unsigned_abs() / 5, |&debt| debt == 0, 20);
//! assert_eq!(found, Some((3, vec![5, 5, -3])));
//! ```

/// A cheapest list of moves to a goal and its cost, as `(cost, moves)`, or `None` if every goal
/// costs more than `limit`. `apply` gives the next state and the move's cost.
pub fn ida_moves<S: PartialEq, M: Copy, I: IntoIterator<Item = M>>(
    start: S,
    moves: impl FnMut(&S, Option<M>) -> I,
    apply: impl FnMut(&S, M) -> (S, u64),
    mut estimate: impl FnMut(&S) -> u64,
    is_goal: impl FnMut(&S) -> bool,
    limit: u64,
) -> Option<(u64, Vec<M>)> {
    let (next_bound, taken) = (estimate(&start), Vec::new());
    let start = Visit { state: start, for_free: None };
    let mut search = Deepening { moves, apply, estimate, is_goal, bound: 0, next_bound, taken };
    while search.next_bound <= limit && search.next_bound != u64::MAX {
        search.bound = std::mem::replace(&mut search.next_bound, u64::MAX);
        if let Some(cost) = search.descend(&start, 0, None) {
            search.taken.reverse();
            return Some((cost, search.taken));
        }
    }
    None
}

struct Deepening<M, Moves, Apply, Estimate, IsGoal> {
    moves: Moves,
    apply: Apply,
    estimate: Estimate,
    is_goal: IsGoal,
    bound: u64,
    next_bound: u64,
    // Filled on the way back from a goal, so the last move comes first.
    taken: Vec<M>,
}

struct Visit<'a, S> {
    state: S,
    // The visit before this one, if the move between them cost nothing.
    for_free: Option<&'a Visit<'a, S>>,
}

impl<M: Copy, Moves, Apply, Estimate, IsGoal> Deepening<M, Moves, Apply, Estimate, IsGoal> {
    fn descend<S, I>(&mut self, here: &Visit<S>, cost: u64, last: Option<M>) -> Option<u64>
    where
        S: PartialEq,
        I: IntoIterator<Item = M>,
        Moves: FnMut(&S, Option<M>) -> I,
        Apply: FnMut(&S, M) -> (S, u64),
        Estimate: FnMut(&S) -> u64,
        IsGoal: FnMut(&S) -> bool,
    {
        if (self.is_goal)(&here.state) {
            return Some(cost);
        }
        // Most moves end at the bound. In a plain loop the compiler then works out only the part
        // of `next` that the estimate reads, where `find_map` would make a call for each.
        for step in (self.moves)(&here.state, last) {
            let (next, step_cost) = (self.apply)(&here.state, step);
            let through = cost.saturating_add(step_cost);
            let total = through.saturating_add((self.estimate)(&next));
            if total > self.bound {
                // Seldom true, where `min` would store for each move.
                if total < self.next_bound {
                    self.next_bound = total;
                }
                continue;
            }
            // The bound ends every other cycle, but never one of free moves.
            let for_free = (step_cost == 0).then_some(here);
            if std::iter::successors(for_free, |visit| visit.for_free).any(|v| v.state == next) {
                continue;
            }
            let found = self.descend(&Visit { state: next, for_free }, through, Some(step));
            if found.is_some() {
                self.taken.push(step);
                return found;
            }
        }
        None
    }
}
