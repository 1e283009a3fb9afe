use crate::{case::Case, seeds::for_seeds};
use shared::bidirectional::{bidirectional_bfs, bidirectional_bfs_within};
use shared::table::{flat, Search, Table};
use shared::{grid::Grid, hashed::hashed};

pub fn from_both_ends(case: &Case) -> Search<usize, impl Table<usize>> {
    let (size, back) = (case.size, case.reversed());
    let (forward, backward) = (case.neighbours(), back.neighbours());
    bidirectional_bfs(|| flat(size), case.sources(), back.sources(), forward, backward)
}

#[test]
fn finds_the_nearest_goal_in_directed_graphs() {
    for_seeds(4000, |random| {
        let case = Case::random(random, 40, &[1]);
        case.assert_shortest(&from_both_ends(&case));
    });
}

#[test]
fn finds_the_nearest_goal_in_undirected_graphs() {
    for_seeds(2000, |random| {
        let mut case = Case::random(random, 40, &[1]);
        case.edges.truncate(case.size + 3);
        case.edges.extend(case.reversed().edges);
        let (goals, next) = (case.goals.clone(), case.neighbours());
        case.assert_shortest(&bidirectional_bfs(hashed, case.sources(), goals, &next, &next));
    });
}

#[test]
fn expands_about_the_square_root_of_what_bfs_would() {
    const STATES: u32 = 1 << 20;
    let expanded = std::cell::Cell::new(0);
    let counted = |next: [u32; 2]| {
        expanded.set(expanded.get() + 1);
        next
    };
    let shift_left = |&v: &u32| counted([2 * v % STATES, 2 * v % STATES + 1]);
    let shift_right = |&v: &u32| counted([v / 2, v / 2 + STATES / 2]);
    let search = bidirectional_bfs(hashed, [0], [STATES - 1], shift_left, shift_right);
    assert_eq!(search.distance(), Some(20));
    assert!(expanded.get() < 4 << 10, "{expanded:?}");
}

#[test]
fn neither_end_may_be_a_wall_of_a_trail() {
    let grid = Grid::new(["..#"]);
    let (first, last, around) = (grid.cell(0, 0), grid.cell(0, 2), |&c: &usize| grid.around4(c));
    for (start, goal) in [(first, last), (last, first), (last, last)] {
        let search = bidirectional_bfs(|| grid.trail(), [start], [goal], around, around);
        assert_eq!(search.distance(), None);
    }
}

#[test]
fn the_limit_is_for_both_sides_together() {
    for_seeds(4000, |random| {
        let (case, limit) = (Case::random(random, 30, &[1]), random.int(0..=6));
        let back = case.reversed();
        let (forward, backward) = (case.neighbours(), back.neighbours());
        let search = bidirectional_bfs_within(
            hashed,
            case.sources(),
            back.sources(),
            forward,
            backward,
            limit,
        );
        assert_eq!(search.distance(), case.shortest().filter(|&steps| steps <= limit), "{case:?}");
        case.assert_valid(&search);
    });
    let (up, down) = (|&n: &i64| [n + 2], |&n: &i64| [n - 2]);
    assert_eq!(bidirectional_bfs_within(hashed, [0], [1], up, down, 50).distance(), None);
}
