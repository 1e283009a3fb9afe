//! A search that has stopped at a goal gives the true answer about another state, or panics.

use crate::bidirectional::from_both_ends;
use crate::case::{Case, COSTS};
use crate::{
    child::assert_panics, child::unless_panicking, endless::unless_endless, seeds::for_seeds,
};
use shared::astar::{astar, greedy, weighted_astar};
use shared::bidirectional::{bidirectional_bfs, bidirectional_bfs_within};
use shared::grid::Grid;
use shared::table::{distances_by, flat, Search, Table};
use shared::{bfs::bfs, dijkstra::dijkstra, hashed::hashed, zero_one_bfs::zero_one_bfs};
use std::{cell::RefCell, collections::BTreeSet};

/// `must_answer` names the vertices, besides the sources, at which a panic is a fault.
fn assert_true_or_silent(
    case: &Case,
    search: &Search<usize, impl Table<usize>>,
    must_answer: impl Fn(usize, Option<u64>) -> bool,
) {
    for (v, distance) in case.distances().into_iter().enumerate() {
        let answers = (
            unless_panicking("is not final", || search.distance_to(&v)),
            unless_panicking("is not final", || search.path_to(&v)),
            unless_panicking("is not final", || search.parent(&v)),
        );
        match answers {
            // An inexact search may be wrong about its own goal.
            _ if search.goal.map(|goal| goal.0) == Some(v) => {
                assert_eq!(answers.0, Some(search.distance()))
            }
            (Some(told), Some(path), Some(parent)) => {
                assert_eq!(told, distance, "to {v} in {case:?}");
                assert_eq!(parent, path.iter().flatten().copied().nth_back(1));
                assert_eq!(path.map(|path| case.cost_along(&path, v)), distance);
            }
            (None, None, None) => {
                assert!(!case.sources.contains(&v) && !must_answer(v, distance), "{v} in {case:?}")
            }
            _ => panic!("{answers:?} for {v} in {case:?}"),
        }
    }
}

#[test]
fn a_distance_that_is_not_final_is_refused_with_the_cure() {
    let case = Case::new(&[(0, 1, 1), (0, 2, 5), (1, 2, 1), (2, 3, 1)], 0, 1);
    let search = dijkstra(flat(4), [0], case.edges(), case.is_goal());
    assert_eq!([0, 1].map(|v| search.distance_to(&v)), [Some(0), Some(1)]);
    assert_panics("|_| false", || search.distance_to(&2));
    assert_panics("|_| false", || search.distance_to(&3));
    assert_panics("|_| false", || search.back_from(&2).count());
}

#[test]
fn searches_that_go_nearest_first_answer_for_all_that_is_nearer() {
    for_seeds(300, |random| {
        let costs = random.pick(&[&[1][..], &[0, 1], COSTS[1], COSTS[2]]);
        let case = Case::random(random, 10, costs);
        let is_nearer =
            |_, d: Option<u64>| d.unwrap_or(u64::MAX) < case.shortest().unwrap_or(u64::MAX);
        let (sources, edges) = (|| case.sources(), case.edges());
        assert_true_or_silent(
            &case,
            &dijkstra(hashed(), sources(), &edges, case.is_goal()),
            is_nearer,
        );
        if costs.len() <= 2 {
            let search = zero_one_bfs(hashed(), sources(), &edges, case.is_goal());
            assert_true_or_silent(&case, &search, is_nearer);
        }
        if costs.len() == 1 {
            let search = bfs(hashed(), sources(), case.neighbours(), case.is_goal());
            assert_true_or_silent(&case, &search, is_nearer);
            let search = from_both_ends(&case);
            assert_true_or_silent(&case, &search, |v, _| {
                search.path().unwrap_or_default().contains(&v)
            });
        }
    });
}

#[test]
fn astar_answers_along_its_path_and_the_inexact_searches_at_its_ends() {
    for_seeds(400, |random| {
        let case = Case::random(random, 10, &[0, 1, 2, 5, 13, 40]);
        let h = case.random_estimates(random);
        let (sources, edges, h) = (|| case.sources(), case.edges(), |&v: &usize| h[v]);
        let search = astar(hashed(), sources(), &edges, h, case.is_goal());
        assert_true_or_silent(&case, &search, |v, _| {
            search.path().map_or(true, |p| p.contains(&v))
        });
        let search = weighted_astar(hashed(), sources(), &edges, h, 3.0, case.is_goal());
        assert_true_or_silent(&case, &search, |_, _| search.goal.is_none());
        let search = greedy(hashed(), sources(), &edges, h, case.is_goal());
        assert_true_or_silent(&case, &search, |_, d| search.goal.is_none() && d.is_none());
    });
}

#[test]
fn astar_with_no_parents_answers_for_its_goal() {
    let search = astar(distances_by(9, |&v| v), [0], |&v| [(v + 1, 1)], |_| 0, |&v| v == 5);
    assert_eq!(search.distance_to(&5), Some(5));
    assert_panics("|_| false", || search.distance_to(&4));
    assert_panics("|_| false", || search.reached().count());
}

// Walking the path for each question would take 10^11 steps.
#[test]
fn astar_answers_for_each_state_of_a_long_path() {
    const END: usize = 500_000;
    assert!(unless_endless(|| {
        let search = astar(flat(END + 1), [0], |&v| [(v + 1, 1)], |_| 0, |&v| v == END);
        (0..=END).all(|v| search.distance_to(&v) == Some(v as u64))
    }));
}

// Looking along the run for each question would take 10^11 steps.
#[test]
fn astar_answers_for_each_state_of_a_long_run_of_free_edges() {
    const END: usize = 500_000;
    fn answers(table: impl Table<usize>) -> bool {
        // The numbers jump about, and END is at the same distance but off the path.
        let name = |place: usize| place * 7919 % END;
        let edges = |&v: &usize| [END, (v + 7919) % END].map(|to| (to, u64::from(v == 0)));
        let moves = |v: &usize| edges(v).into_iter().take(if *v == END { 0 } else { 2 });
        let search = astar(table, [0], moves, |_| 0, |&v| v == name(END - 1));
        assert_panics("is not final", || search.distance_to(&END));
        (1..END).all(|v| search.distance_to(&v) == Some(1))
    }
    assert!(unless_endless(|| {
        answers(flat(END + 1)) && answers(hashed()) && answers(&RefCell::new(flat(END + 1)))
    }));
}

#[test]
fn a_search_from_both_ends_answers_for_its_goals_whichever_side_runs_out() {
    for rows in [["A.#", ".#B"], ["A#.", "#.B"]] {
        let grid = Grid::new(rows);
        let (goal, next) = (grid.cell(1, 2), |&cell: &usize| grid.neighbours4(cell));
        let search = bidirectional_bfs(|| flat(grid.size()), grid.find(b'A'), [goal], next, next);
        assert_eq!((search.distance_to(&goal), search.path_to(&goal)), (None, None));
        assert_panics("is not final", || search.distance_to(&grid.cell(0, 2)));
    }
    for_seeds(2000, |random| {
        let (case, limit) = (Case::random(random, 12, &[1]), random.int(0..=4));
        let back = case.reversed();
        let (ahead, behind) = (case.neighbours(), back.neighbours());
        let search =
            bidirectional_bfs_within(hashed, case.sources(), back.sources(), ahead, behind, limit);
        if case.shortest().map_or(true, |steps| steps > limit) {
            for v in (0..case.size).filter(|v| !case.goals.contains(v)) {
                let told = unless_panicking("is not final", || search.distance_to(&v));
                assert!(told.map_or(true, |told| told == case.distances()[v]), "{v} in {case:?}");
            }
            assert!(case.goals.iter().all(|goal| search.distance_to(goal).is_none()), "{case:?}");
        }
    });
}

#[test]
fn reached_lists_all_that_is_no_farther_than_the_goal_or_always_panics() {
    fn assert_refuses(search: Search<usize, impl Table<usize>>) {
        assert_panics("could list", || search.reached().count());
    }
    for_seeds(500, |random| {
        let case = Case::random(random, 10, &[1]);
        let (sources, edges, most) = (|| case.sources(), case.edges(), case.shortest());
        let all = case.distances().into_iter().enumerate().filter_map(|(v, d)| Some((v, d?)));
        let near = BTreeSet::from_iter(all.filter(|entry| entry.1 <= most.unwrap_or(u64::MAX)));
        let search = bfs(hashed(), sources(), case.neighbours(), case.is_goal());
        assert_eq!(BTreeSet::from_iter(search.reached()), near);
        assert_refuses(from_both_ends(&case));
        assert_refuses(greedy(hashed(), sources(), &edges, |_| 0, |_| false));
        if most.is_some() {
            assert_refuses(dijkstra(hashed(), sources(), &edges, case.is_goal()));
            assert_refuses(zero_one_bfs(hashed(), sources(), &edges, case.is_goal()));
            assert_refuses(astar(hashed(), sources(), &edges, |_| 0, case.is_goal()));
        }
    });
}
