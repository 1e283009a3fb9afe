use crate::{case::Case, child::assert_panics, seeds::for_seeds};
use shared::{all_paths::all_paths, bfs::bfs, path_moves::path_moves, table::flat};

/// The least `(cost, moves)` from `v` to a goal in up to `room` moves, by trying every list.
fn least(case: &Case, v: usize, room: usize) -> Option<(u64, Vec<usize>)> {
    if case.goals.contains(&v) {
        return Some((0, vec![]));
    }
    let by_move = |(name, (to, cost)): (usize, (usize, u64))| {
        let (rest, names) = least(case, to, room.checked_sub(1)?)?;
        Some((cost + rest, [vec![name], names].concat()))
    };
    case.edges()(&v).into_iter().enumerate().filter_map(by_move).min()
}

#[test]
fn the_moves_of_bfs_are_the_first_of_the_fewest() {
    for_seeds(1000, |random| {
        let case = Case::random(random, 6, &[1]);
        let path = bfs(flat(case.size), [0], case.neighbours(), case.is_goal()).path();
        let named = |v: &usize| case.neighbours()(v).into_iter().enumerate();
        let expected = least(&case, 0, case.size).map(|found| found.1);
        assert_eq!(path.map(|path| path_moves(&path, named)), expected, "{case:?}");
    });
}

#[test]
fn with_costs_the_first_of_all_paths_has_the_first_of_the_cheapest_moves() {
    for_seeds(2000, |random| {
        let case = Case::random(random, 6, &[1, 2, 3]);
        let path = all_paths(flat(case.size), [0], case.edges(), case.is_goal()).next();
        let named = |v: &usize| case.edges()(v).into_iter().enumerate();
        let expected = least(&case, 0, case.size).map(|found| found.1);
        assert_eq!(path.map(|path| path_moves(&path, named)), expected, "{case:?}");
    });
}

#[test]
fn a_state_that_is_a_pair_is_not_taken_for_a_cost() {
    let path = [(0_u64, 5_u64), (0, 6)];
    assert_eq!(
        path_moves(&path, |&(a, b)| [("left", (a + 1, b)), ("right", (a, b + 1))]),
        ["right"]
    );
}

#[test]
fn a_step_that_no_move_makes_panics() {
    assert_panics("no move makes", || path_moves(&[0, 2], |&n| [('+', n + 1)]));
}
