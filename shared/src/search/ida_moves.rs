//! IDA* from closures: a cheapest list of moves to a goal.
//!
//! Pick it when the states would not fit in memory, and a state is small enough to copy for each
//! move. To change a large one in place, pick `ida_star`.
//!
//! Needs states with `PartialEq`, an admissible estimate, and a finite `limit` where no goal may be
//! reachable. `moves` is told the last move, so that it can leave out the one that undoes it, and
//! one order of two that commute. Of equal solutions it returns the first in the order of the moves.
//!
//! Where a move changes the estimate by little, call `ida_moves_updating`. It asks for the new
//! estimate first, and makes only the few moves that stay within the bound.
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

use std::marker::PhantomData;

/// A cheapest list of moves to a goal and its cost, as `(cost, moves)`, or `None` if every goal
/// costs more than `limit`. `apply` gives the next state and the move's cost.
pub fn ida_moves<S: PartialEq, M: Copy, I: IntoIterator<Item = M>>(
    start: S,
    moves: impl FnMut(&S, Option<M>) -> I,
    mut apply: impl FnMut(&S, M) -> (S, u64),
    mut estimate: impl FnMut(&S) -> u64,
    mut is_goal: impl FnMut(&S) -> bool,
    limit: u64,
) -> Option<(u64, Vec<M>)> {
    let start = Visit { estimate: estimate(&start), state: start, for_free: None };
    let weigh = |state: &S, _, step| {
        let (next, cost) = apply(state, step);
        ((estimate(&next), cost), next)
    };
    let (make, finish, is_goal) =
        (|_: &S, next| next, |_: &mut S, _| (), |state: &S, _| is_goal(state));
    let (taken, states) = (vec![], PhantomData);
    Deepening { moves, weigh, make, finish, is_goal, bound: 0, next_bound: 0, taken, states }
        .run(start, limit)
}

/// As `ida_moves`, with an estimate that each move updates. It starts from a state and its
/// estimate. `update(state, estimate, move)` gives the estimate after a move and the move's cost,
/// without making it, and `apply` makes the move on a copy. `is_goal` is asked only where the
/// estimate is 0.
///
/// ```
/// use shared::ida_moves::ida_moves_updating;
///
/// // Sorts by swaps of neighbours. Each changes the count of pairs out of order by one.
/// let swaps = |_: &[u8; 4], last| (0..3).filter(move |&at| Some(at) != last);
/// let update = |row: &[u8; 4], pairs, at: usize| match row[at] > row[at + 1] {
///     true => (pairs - 1, 1),
///     false => (pairs + 1, 1),
/// };
/// let swap = |row: &mut [u8; 4], at| row.swap(at, at + 1);
/// let found = ida_moves_updating(([3, 1, 4, 2], 3), swaps, update, swap, |_| true, 9);
/// assert_eq!(found, Some((3, vec![0, 2, 1])));
/// ```
pub fn ida_moves_updating<S: Clone + PartialEq, M: Copy, I: IntoIterator<Item = M>>(
    (state, estimate): (S, u64),
    moves: impl FnMut(&S, Option<M>) -> I,
    mut update: impl FnMut(&S, u64, M) -> (u64, u64),
    apply: impl FnMut(&mut S, M),
    mut is_goal: impl FnMut(&S) -> bool,
    limit: u64,
) -> Option<(u64, Vec<M>)> {
    let weigh = |state: &S, estimate, step| (update(state, estimate, step), ());
    let (make, finish) = (|state: &S, ()| state.clone(), apply);
    let is_goal = |state: &S, estimate| estimate == 0 && is_goal(state);
    let start = Visit { state, estimate, for_free: None };
    let (taken, states) = (vec![], PhantomData);
    Deepening { moves, weigh, make, finish, is_goal, bound: 0, next_bound: 0, taken, states }
        .run(start, limit)
}

struct Deepening<S, M, Moves, Weigh, Make, Finish, IsGoal> {
    moves: Moves,
    // Gives a move's estimate and cost, and whatever `make` needs for the next state.
    weigh: Weigh,
    make: Make,
    // Changes that state where it lies, which saves a copy.
    finish: Finish,
    is_goal: IsGoal,
    bound: u64,
    next_bound: u64,
    // Filled on the way back from a goal, so the last move comes first.
    taken: Vec<M>,
    states: PhantomData<S>,
}

struct Visit<'a, S> {
    state: S,
    estimate: u64,
    // The visit before this one, if the move between them cost nothing.
    for_free: Option<&'a Visit<'a, S>>,
}

impl<S: PartialEq, P, I, M: Copy, Moves, Weigh, Make, Finish, IsGoal>
    Deepening<S, M, Moves, Weigh, Make, Finish, IsGoal>
where
    I: IntoIterator<Item = M>,
    Moves: FnMut(&S, Option<M>) -> I,
    Weigh: FnMut(&S, u64, M) -> ((u64, u64), P),
    Make: FnMut(&S, P) -> S,
    Finish: FnMut(&mut S, M),
    IsGoal: FnMut(&S, u64) -> bool,
{
    fn run(mut self, start: Visit<S>, limit: u64) -> Option<(u64, Vec<M>)> {
        self.next_bound = start.estimate;
        while self.next_bound <= limit && self.next_bound != u64::MAX {
            self.bound = std::mem::replace(&mut self.next_bound, u64::MAX);
            if let Some(cost) = self.descend(&start, 0, None) {
                self.taken.reverse();
                return Some((cost, self.taken));
            }
        }
        None
    }

    fn descend(&mut self, here: &Visit<S>, cost: u64, last: Option<M>) -> Option<u64> {
        if (self.is_goal)(&here.state, here.estimate) {
            return Some(cost);
        }
        // Most moves end at the bound, and `find_map` would make a call for each.
        for step in (self.moves)(&here.state, last) {
            let ((estimate, step_cost), part) = (self.weigh)(&here.state, here.estimate, step);
            let through = cost.saturating_add(step_cost);
            let total = through.saturating_add(estimate);
            if total >= self.next_bound {
                continue;
            } else if total > self.bound {
                self.next_bound = total;
                continue;
            }
            // The bound ends every other cycle, but never one of free moves.
            let for_free = (step_cost == 0).then_some(here);
            let mut next = Visit { state: (self.make)(&here.state, part), estimate, for_free };
            (self.finish)(&mut next.state, step);
            let mut free_steps = std::iter::successors(for_free, |visit| visit.for_free);
            if free_steps.any(|visit| visit.state == next.state) {
                continue;
            }
            let found = self.descend(&next, through, Some(step));
            if found.is_some() {
                self.taken.push(step);
                return found;
            }
        }
        None
    }
}
