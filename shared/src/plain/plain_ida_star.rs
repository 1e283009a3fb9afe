//! IDA*: the fewest moves to a goal, up to `limit`, if the estimate is never too high.

/// The fewest moves from `start` to a goal, or `None` if that takes more than `limit`.
/// ```
/// let (moves, left) = (|&n: &u64| vec![n + 1, 2 * n], |&n: &u64| u64::from(n != 10));
/// assert_eq!(shared::plain_ida_star::ida_star(&1, moves, left, |&n| n == 10, 20), Some(4));
/// ```
pub fn ida_star<S: PartialEq>(
    start: &S,
    moves: impl Fn(&S) -> Vec<S>,
    estimate: impl Fn(&S) -> u64,
    is_goal: impl Fn(&S) -> bool,
    limit: u64,
) -> Option<u64> {
    // Every move costs 1, so the bound rises by 1. With other costs, raise it to the least g + h
    // that was cut off.
    for bound in estimate(start)..=limit {
        let found = depth_first(start, None, 0, bound, &moves, &estimate, &is_goal);
        if found.is_some() {
            return found;
        }
    }
    None
}

/// Searches on from `state`, which is `g` moves from the start, while g + h is within `bound`.
/// Returns the g of the first goal that it meets.
fn depth_first<S: PartialEq>(
    state: &S,
    previous: Option<&S>,
    g: u64,
    bound: u64,
    moves: &impl Fn(&S) -> Vec<S>,
    estimate: &impl Fn(&S) -> u64,
    is_goal: &impl Fn(&S) -> bool,
) -> Option<u64> {
    let h = estimate(state);
    if g.saturating_add(h) > bound {
        return None;
    }
    if is_goal(state) {
        return Some(g);
    }
    for next in moves(state) {
        // No shortest path steps straight back, and trying that would multiply the time.
        if previous == Some(&next) {
            continue;
        }
        let found = depth_first(&next, Some(state), g + 1, bound, moves, estimate, is_goal);
        if found.is_some() {
            return found;
        }
    }
    None
}
