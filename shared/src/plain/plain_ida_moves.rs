//! IDA*: a shortest list of up to `limit` moves, if the estimate is never too high.

/// The moves from `start` to a goal, or `None` if that takes more than `limit`. Of equally short
/// lists it finds the first, in the order of `moves`. `step` makes a move. It also sees the moves so
/// far, and gives `None` for one that is illegal or undoes the last.
/// ```
/// let step = |&n: &u64, name: char, _: &[char]| Some(if name == '+' { n + 1 } else { 2 * n });
/// let found = shared::plain_ida_moves::ida_moves(&1, &['+', '*'], step, |_| 0, |&n| n == 5, 9);
/// assert_eq!(found, Some(vec!['+', '*', '+']));
/// ```
pub fn ida_moves<S, M: Copy>(
    start: &S,
    moves: &[M],
    step: impl Fn(&S, M, &[M]) -> Option<S>,
    estimate: impl Fn(&S) -> usize,
    is_goal: impl Fn(&S) -> bool,
    limit: usize,
) -> Option<Vec<M>> {
    let mut taken = Vec::new();
    // Every move costs 1, so the bound rises by 1. With other costs, raise it to the least g + h
    // that was cut off.
    for bound in estimate(start)..=limit {
        if depth_first(start, &mut taken, bound, moves, &step, &estimate, &is_goal) {
            return Some(taken);
        }
    }
    None
}

/// Searches on from `state` while g + h is within `bound`, and says whether it met a goal. If so,
/// `taken` holds the moves to that goal.
fn depth_first<S, M: Copy>(
    state: &S,
    taken: &mut Vec<M>,
    bound: usize,
    moves: &[M],
    step: &impl Fn(&S, M, &[M]) -> Option<S>,
    estimate: &impl Fn(&S) -> usize,
    is_goal: &impl Fn(&S) -> bool,
) -> bool {
    let g = taken.len();
    let h = estimate(state);
    if g.saturating_add(h) > bound {
        return false;
    }
    if is_goal(state) {
        return true;
    }
    for &next_move in moves {
        if let Some(next) = step(state, next_move, taken) {
            taken.push(next_move);
            if depth_first(&next, taken, bound, moves, step, estimate, is_goal) {
                return true;
            }
            taken.pop();
        }
    }
    false
}
