use crate::case::{Case, COSTS};
use crate::child::{assert_panics, unless_panicking};
use crate::seeds::{any_magnitude, for_seeds};
use shared::astar::{astar, greedy, weighted_astar};
use shared::{hashed::hashed, table::flat};

#[test]
fn is_exact_with_any_admissible_heuristic() {
    for_seeds(6000, |random| {
        let case = Case::with_any_costs(random, 25);
        let h = case.random_estimates(random);
        let search =
            astar(flat(case.size), case.sources(), case.edges(), |&v| h[v], case.is_goal());
        case.assert_shortest(&search);
    });
}

#[test]
fn weighted_stays_within_its_bound() {
    for_seeds(10_000, |random| {
        let case = Case::random(random, 25, COSTS[1]);
        let (h, weight) = (case.random_estimates(random), random.pick(&[1.0, 1.25, 2.0, 10.0]));
        let search = weighted_astar(
            hashed(),
            case.sources(),
            case.edges(),
            |&v| h[v],
            weight,
            case.is_goal(),
        );
        case.assert_valid(&search);
        let bound = case.shortest().map(|shortest| (shortest as f64 * weight) as u64);
        assert!((case.shortest()..=bound).contains(&search.distance()), "{weight} on {case:?}");
    });
}

#[test]
fn weighted_trades_cost_for_a_goal_that_looks_near() {
    let case = Case::new(&[(0, 1, 1), (1, 2, 4), (0, 2, 7)], 0, 2);
    let search = |weight| {
        weighted_astar(flat(3), [0], case.edges(), |&v| [5, 4, 0][v], weight, case.is_goal())
    };
    assert_eq!([1.0, 2.0].map(|weight| search(weight).distance()), [Some(5), Some(7)]);
}

#[test]
fn greedy_finds_a_path_with_any_heuristic_and_reports_its_cost() {
    for_seeds(4000, |random| {
        let case = Case::random(random, 25, &[0, 1, 2, 7, 1 << 40]);
        let h = Vec::from_iter((0..case.size).map(|_| any_magnitude(random)));
        let search =
            greedy(flat(case.size), case.sources(), case.edges(), |&v| h[v], case.is_goal());
        assert_eq!(search.distance().is_some(), case.shortest().is_some(), "{case:?}");
        case.assert_valid(&search);
    });
}

#[test]
fn greedy_expands_no_state_twice() {
    for_seeds(1000, |random| {
        let (mut case, mut expanded) = (Case::random(random, 25, &[1, 5, 40, u64::MAX]), 0);
        case.sources = vec![0];
        let edges = |v: &usize| {
            expanded += 1;
            case.edges()(v)
        };
        greedy(flat(case.size), [0], edges, |_| random.int(0..=9), |_| false);
        assert_eq!(expanded, case.distances().iter().flatten().count());
    });
}

#[test]
fn dives_for_the_goal_among_equal_estimates() {
    let mut expanded = 0;
    let edges = |&(x, y): &(i32, i32)| {
        expanded += 1;
        [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)].map(|point| (point, 1))
    };
    let remaining = |&(x, y): &(i32, i32)| u64::from(x.abs_diff(50) + y.abs_diff(50));
    let search = astar(hashed(), [(0, 0)], edges, remaining, |&point| point == (50, 50));
    assert_eq!((search.distance(), expanded), (Some(100), 100));
}

#[test]
fn a_repeated_source_is_expanded_once() {
    let mut expansions = 0;
    let edges = |_: &usize| {
        expansions += 1;
        None
    };
    greedy(flat(1), [0, 0], edges, |_| 0, |_| false);
    assert_eq!(expansions, 1);
}

#[test]
fn greedy_finds_a_path_or_says_that_its_costs_passed_64_bits() {
    let case = Case::new(&[(0, 1, 1 << 63), (0, 1, 2), (1, 2, 1 << 63)], 0, 2);
    assert_panics("past 64 bits", || greedy(flat(3), [0], case.edges(), |_| 0, case.is_goal()));
    for_seeds(3000, |random| {
        let case = Case::random(random, 12, COSTS[2]);
        let h = Vec::from_iter((0..case.size).map(|_| random.int(0..=9)));
        let search = || greedy(hashed(), case.sources(), case.edges(), |&v| h[v], case.is_goal());
        if let Some(search) = unless_panicking("past 64 bits", search) {
            assert_eq!(search.distance().is_some(), case.shortest().is_some(), "{case:?}");
            case.assert_valid(&search);
        }
    });
}

#[test]
fn an_inexact_path_is_measured_along_its_cheapest_edges() {
    let case = Case::new(&[(0, 1, 9), (0, 1, 2), (1, 2, 3)], 0, 2);
    let search = greedy(flat(3), [0], case.edges(), |_| 0, case.is_goal());
    assert_eq!((search.distance(), search.distance_to(&2)), (Some(5), Some(5)));
}
