//! IDA*: the fewest moves to a goal, up to `limit`, if the estimate is never too high.

/// The fewest moves from `start` to a goal, or `None` if that takes more than `limit`.
/// ```
/// let (moves, left) = (|&n: &u64| vec![n + 1, 2 * n], |&n: &u64| u64::from(n != 10));
/// assert_eq!(shared::plain_ida_star::ida_star(&1, moves, left, |&n| n == 10, 20), Some(4));
/// ```
pub fn ida_star<S>(
    start: &S,
    moves: impl Fn(&S) -> Vec<S>,
    estimate: impl Fn(&S) -> u64,
    is_goal: impl Fn(&S) -> bool,
    limit: u64,
) -> Option<u64> {
    (estimate(start)..=limit).find_map(|bound| descend(start, bound, &moves, &estimate, &is_goal))
}

fn descend<S>(
    state: &S,
    left: u64,
    moves: &impl Fn(&S) -> Vec<S>,
    estimate: &impl Fn(&S) -> u64,
    is_goal: &impl Fn(&S) -> bool,
) -> Option<u64> {
    if is_goal(state) {
        return Some(0);
    }
    let mut promising = moves(state).into_iter().filter(|next| estimate(next) < left);
    promising.find_map(|next| Some(1 + descend(&next, left - 1, moves, estimate, is_goal)?))
}
