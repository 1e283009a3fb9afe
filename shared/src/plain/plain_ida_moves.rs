//! IDA*: the first of the shortest lists of up to `limit` moves, if the estimate is never too high.

/// `step` also sees the moves so far, and gives `None` for one that is illegal or undoes the last.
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
    (estimate(start)..=limit).find_map(|bound| {
        // Each state on the path, with the moves that it has yet to try.
        let (mut path, mut taken) = (vec![(None, moves.iter())], Vec::new());
        loop {
            let (state, untried) = path.last_mut()?;
            let state = state.as_ref().unwrap_or(start);
            if is_goal(state) {
                return Some(taken);
            }
            let fits = |next: &S| estimate(next) < bound - taken.len();
            match untried.find_map(|&m| Some((m, step(state, m, &taken).filter(fits)?))) {
                Some((name, next)) => {
                    taken.push(name);
                    path.push((Some(next), moves.iter()));
                }
                None => drop((path.pop(), taken.pop())),
            }
        }
    })
}
