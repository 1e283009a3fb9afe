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
    let start = Node { cost: 0, estimate: estimate(&start), state: start };
    let try_move = |here: &Node<S>, step: M, bound: &mut Bound, next: &mut Option<Node<S>>| {
        let (state, step_cost) = apply(&here.state, step);
        let cost = here.cost.saturating_add(step_cost);
        let estimate = estimate(&state);
        if bound.admits(cost, estimate) {
            *next = Some(Node { state, cost, estimate });
        }
    };
    deepen(&start, limit, moves, try_move, |node| is_goal(&node.state))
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
/// let update = |row: &[u8; 4], pairs, at: usize| {
///     if row[at] > row[at + 1] { (pairs - 1, 1) } else { (pairs + 1, 1) }
/// };
/// let swap = |row: &mut [u8; 4], at| row.swap(at, at + 1);
/// let found = ida_moves_updating(([3, 1, 4, 2], 3), swaps, update, swap, |_| true, 9);
/// assert_eq!(found, Some((3, vec![0, 2, 1])));
/// ```
pub fn ida_moves_updating<S: Clone + PartialEq, M: Copy, I: IntoIterator<Item = M>>(
    (state, estimate): (S, u64),
    moves: impl FnMut(&S, Option<M>) -> I,
    mut update: impl FnMut(&S, u64, M) -> (u64, u64),
    mut apply: impl FnMut(&mut S, M),
    mut is_goal: impl FnMut(&S) -> bool,
    limit: u64,
) -> Option<(u64, Vec<M>)> {
    let start = Node { state, cost: 0, estimate };
    let try_move = |here: &Node<S>, step: M, bound: &mut Bound, next: &mut Option<Node<S>>| {
        let (estimate, step_cost) = update(&here.state, here.estimate, step);
        let cost = here.cost.saturating_add(step_cost);
        if bound.admits(cost, estimate) {
            let node = next.insert(Node { state: here.state.clone(), cost, estimate });
            apply(&mut node.state, step);
        }
    };
    deepen(&start, limit, moves, try_move, |node| node.estimate == 0 && is_goal(&node.state))
}

/// A state, with the cost of the way there and the estimate of the rest.
struct Node<S> {
    state: S,
    cost: u64,
    estimate: u64,
}

/// The most that a path may cost in this round, and the least total above that which was met.
struct Bound {
    current: u64,
    next: u64,
}

impl Bound {
    /// Whether a node is within the bound. If not, its total may become the next bound.
    #[inline(always)]
    fn admits(&mut self, cost: u64, estimate: u64) -> bool {
        let total = cost.saturating_add(estimate);
        // Most nodes end at this one comparison.
        if total >= self.next {
            return false;
        }
        if total > self.current {
            self.next = total;
            return false;
        }
        true
    }
}

/// A linked list of the path's states since its last move with a cost, newest first. A free move
/// back to one of them closes a cycle of cost 0, which the bound would never end.
struct FreeRun<'a, S> {
    state: &'a S,
    before: Option<&'a FreeRun<'a, S>>,
}

impl<S: PartialEq> FreeRun<'_, S> {
    fn contains(&self, state: &S) -> bool {
        std::iter::successors(Some(self), |run| run.before).any(|run| run.state == state)
    }
}

/// Searches under each bound in turn. `try_move` writes the node after a move into its last
/// argument, if the bound admits it. To return the node would copy it, which costs a tenth more.
fn deepen<S: PartialEq, M: Copy, I: IntoIterator<Item = M>>(
    start: &Node<S>,
    limit: u64,
    mut moves: impl FnMut(&S, Option<M>) -> I,
    mut try_move: impl FnMut(&Node<S>, M, &mut Bound, &mut Option<Node<S>>),
    mut is_goal: impl FnMut(&Node<S>) -> bool,
) -> Option<(u64, Vec<M>)> {
    let mut bound = Bound { current: start.estimate, next: u64::MAX };
    while bound.current <= limit && bound.current != u64::MAX {
        let found = descend(start, None, None, &mut bound, &mut moves, &mut try_move, &mut is_goal);
        if let Some(mut solution) = found {
            solution.last_move_first.reverse();
            return Some((solution.cost, solution.last_move_first));
        }
        bound = Bound { current: bound.next, next: u64::MAX };
    }
    None
}

/// A way to a goal, which the recursion lengthens on its way back.
struct Solution<M> {
    cost: u64,
    last_move_first: Vec<M>,
}

/// The first way from `here` to a goal within the bound.
fn descend<S: PartialEq, M: Copy, I: IntoIterator<Item = M>>(
    here: &Node<S>,
    last_move: Option<M>,
    free_run: Option<&FreeRun<S>>,
    bound: &mut Bound,
    moves: &mut impl FnMut(&S, Option<M>) -> I,
    try_move: &mut impl FnMut(&Node<S>, M, &mut Bound, &mut Option<Node<S>>),
    is_goal: &mut impl FnMut(&Node<S>) -> bool,
) -> Option<Solution<M>> {
    if is_goal(here) {
        return Some(Solution { cost: here.cost, last_move_first: Vec::new() });
    }
    let longer_run = FreeRun { state: &here.state, before: free_run };
    for step in moves(&here.state, last_move) {
        let mut next = None;
        try_move(here, step, bound, &mut next);
        if let Some(next) = &next {
            let is_free = next.cost == here.cost;
            if is_free && longer_run.contains(&next.state) {
                continue;
            }
            let free_run = if is_free { Some(&longer_run) } else { None };
            let found = descend(next, Some(step), free_run, bound, moves, try_move, is_goal);
            if let Some(mut solution) = found {
                solution.last_move_first.push(step);
                return Some(solution);
            }
        }
    }
    None
}
