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
    let try_move = |here: &Node<S>, step: M, bound: &mut Bound| {
        let (state, step_cost) = apply(&here.state, step);
        let cost = here.cost.saturating_add(step_cost);
        let estimate = estimate(&state);
        if !bound.admits(cost, estimate) {
            return None;
        }
        Some(Node { state, cost, estimate })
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
    let try_move = |here: &Node<S>, step: M, bound: &mut Bound| {
        let (estimate, step_cost) = update(&here.state, here.estimate, step);
        let cost = here.cost.saturating_add(step_cost);
        if !bound.admits(cost, estimate) {
            return None;
        }
        let mut next = Node { state: here.state.clone(), cost, estimate };
        apply(&mut next.state, step);
        Some(next)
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

/// The end of the path: a node, the move to it, and the visit before if that move cost nothing.
struct Visit<'a, S, M> {
    node: &'a Node<S>,
    last_move: Option<M>,
    for_free: Option<&'a Visit<'a, S, M>>,
}

impl<S: PartialEq, M> Visit<'_, S, M> {
    /// Whether free moves have led back to an earlier state. The bound ends every other cycle.
    fn closes_a_free_cycle(&self) -> bool {
        let mut earlier = std::iter::successors(self.for_free, |visit| visit.for_free);
        earlier.any(|visit| visit.node.state == self.node.state)
    }
}

/// Searches under each bound in turn. `try_move` gives the node after a move, if the bound admits it.
fn deepen<S: PartialEq, M: Copy, I: IntoIterator<Item = M>>(
    start: &Node<S>,
    limit: u64,
    mut moves: impl FnMut(&S, Option<M>) -> I,
    mut try_move: impl FnMut(&Node<S>, M, &mut Bound) -> Option<Node<S>>,
    mut is_goal: impl FnMut(&Node<S>) -> bool,
) -> Option<(u64, Vec<M>)> {
    let first = Visit { node: start, last_move: None, for_free: None };
    let mut bound = Bound { current: start.estimate, next: u64::MAX };
    let mut taken = Vec::new();
    while bound.current <= limit && bound.current != u64::MAX {
        let found =
            descend(&first, &mut bound, &mut taken, &mut moves, &mut try_move, &mut is_goal);
        if let Some(cost) = found {
            taken.reverse();
            return Some((cost, taken));
        }
        bound = Bound { current: bound.next, next: u64::MAX };
    }
    None
}

/// The cost of the first goal within the bound. On the way back from it, each move joins `taken`.
fn descend<S: PartialEq, M: Copy, I: IntoIterator<Item = M>>(
    here: &Visit<S, M>,
    bound: &mut Bound,
    taken: &mut Vec<M>,
    moves: &mut impl FnMut(&S, Option<M>) -> I,
    try_move: &mut impl FnMut(&Node<S>, M, &mut Bound) -> Option<Node<S>>,
    is_goal: &mut impl FnMut(&Node<S>) -> bool,
) -> Option<u64> {
    if is_goal(here.node) {
        return Some(here.node.cost);
    }
    for step in moves(&here.node.state, here.last_move) {
        if let Some(node) = &try_move(here.node, step, bound) {
            let for_free = if node.cost == here.node.cost { Some(here) } else { None };
            let next = Visit { node, last_move: Some(step), for_free };
            if next.closes_a_free_cycle() {
                continue;
            }
            if let Some(cost) = descend(&next, bound, taken, moves, try_move, is_goal) {
                taken.push(step);
                return Some(cost);
            }
        }
    }
    None
}
