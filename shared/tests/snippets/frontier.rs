use crate::case::{Case, COSTS};
use crate::{brute::simple_paths, child::assert_panics, seeds::for_seeds};
use shared::frontier::{Estimated, Frontier};
use shared::hashed::hashed;
use shared::table::{flat, flat_by, numbered, Table};
use std::cmp::{Ordering, Reverse};
use std::{fmt::Debug, ops::Add};

/// `step` gives the cost after an edge. The brute force applies it along every simple path.
fn assert_best<C: Copy + PartialOrd + Debug, T: Table<usize>>(
    table: fn(usize) -> T,
    start: C,
    step: fn(C, u64) -> C,
) {
    for_seeds(500, |random| {
        let case = Case::random(random, 7, &[0, 1, 2, 3, 7]);
        let along = |path: &[usize]| {
            path.windows(2).fold(start, |cost, pair| {
                let parallel = case.edges.iter().filter(|edge| [edge.0, edge.1] == pair);
                least(parallel.map(|edge| step(cost, edge.2))).unwrap()
            })
        };
        let mut frontier =
            Frontier::new(table(case.size), case.sources.iter().map(|&s| (s, start)));
        let mut popped = Vec::new();
        while let Some((v, cost)) = frontier.pop() {
            assert!(popped.iter().all(|&(other, before)| other != v && before <= cost));
            popped.push((v, cost));
            for (to, edge) in case.edges()(&v) {
                frontier.reach(to, step(cost, edge));
                assert_eq!(
                    frontier.path_to(&to).is_some(),
                    popped.iter().any(|known| known.0 == to)
                );
            }
        }
        let paths = Vec::from_iter(case.sources.iter().flat_map(|&s| simple_paths(&case.edges, s)));
        for v in 0..case.size {
            let best = least(
                paths.iter().filter(|path| path.0.ends_with(&[v])).map(|path| along(&path.0)),
            );
            assert_eq!(frontier.distance_to(&v), best, "to {v} in {case:?}");
            let path = frontier.path_to(&v).filter(|path| case.sources.contains(&path[0]));
            assert_eq!(path.map(|path| (along(&path), path[path.len() - 1])), best.zip(Some(v)));
        }
    });
}

fn least<C: PartialOrd>(costs: impl Iterator<Item = C>) -> Option<C> {
    costs.min_by(|a, b| a.partial_cmp(b).unwrap())
}

#[test]
fn any_cost_on_any_table() {
    #[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
    struct Trip {
        hours: f32,
        legs: u8,
    }
    assert_best(flat, -5_i128, |sum, edge| sum + i128::from(edge));
    assert_best(flat, 0, u64::max);
    assert_best(flat, Reverse(9), |Reverse(width), edge| Reverse(edge.min(width)));
    assert_best(
        |_| hashed(),
        Reverse(1.0),
        |Reverse(chance), edge| Reverse(chance * (edge as f64 / 8.0)),
    );
    assert_best(|n| flat_by(2 * n, |v| 2 * v), (0, 0), |(sum, legs), edge| (sum + edge, legs + 1));
    assert_best(flat, 1, |time, every| (time + every) / (every + 1) * (every + 1) + 1);
    assert_best(flat, Trip { hours: 0.5, legs: 0 }, |trip, edge| Trip {
        hours: trip.hours + edge as f32,
        legs: trip.legs + 1,
    });
}

#[test]
fn the_ordering_counts_paths() {
    for_seeds(2000, |random| {
        let case = Case::random(random, 7, &[1, 1, 2, 3]);
        let (mut frontier, mut counts) = (Frontier::new(numbered(case.size), [(0, 0)]), [1; 7]);
        while let Some((v, cost)) = frontier.pop() {
            for (to, edge) in case.edges()(&v) {
                match frontier.reach(to, cost + edge) {
                    Ordering::Less => counts[to] = counts[v],
                    Ordering::Equal => counts[to] += counts[v],
                    Ordering::Greater => {}
                }
            }
        }
        let paths = simple_paths(&case.edges, 0);
        for v in paths.iter().map(|path| path.0[path.0.len() - 1]) {
            let sums = paths.iter().filter(|path| path.0.ends_with(&[v])).map(|path| path.1);
            assert_eq!(
                counts[v],
                sums.clone().filter(|&sum| Some(sum) == sums.clone().min()).count()
            );
        }
    });
}

#[test]
fn a_tie_that_comes_too_late_to_count_can_be_told() {
    let mut frontier = Frontier::new(flat(2), [(0, 0), (1, 0)]);
    let [first, _] = [(); 2].map(|_| frontier.pop().unwrap().0);
    assert_eq!(
        (frontier.reach(first, 0), frontier.distance_to(&first)),
        (Ordering::Equal, Some(0))
    );
}

#[test]
fn sources_keep_their_least_cost_and_may_be_reached_more_cheaply() {
    let mut frontier = Frontier::new(hashed(), [("b", 9), ("a", 4), ("a", 2), ("a", 3)]);
    assert_eq!([frontier.number(&"a"), frontier.number(&"c")], [Some(1), None]);
    assert_eq!((frontier.distance_to(&"a"), frontier.pop()), (None, Some(("a", 2))));
    assert_eq!(
        (frontier.reach("b", 5), frontier.pop(), frontier.pop()),
        (Ordering::Less, Some(("b", 5)), None)
    );
    assert_eq!(frontier.path_to(&"b"), Some(vec!["a", "b"]));
}

fn assert_a_star_is_exact<C: Copy + PartialOrd + Debug + Estimated + Add<Output = C>>(
    of: fn(u64) -> C,
) {
    for_seeds(2500, |random| {
        let case = Case::random(random, 25, COSTS[1]);
        let estimates = case.random_estimates(random);
        let mut frontier = Frontier::new(flat(case.size), case.sources.iter().map(|&s| (s, of(0))));
        let mut found = None;
        while let Some((v, cost)) = frontier.pop() {
            if case.goals.contains(&v) {
                found = Some((cost, case.cost_along(&frontier.path_to(&v).unwrap(), v)));
                break;
            }
            for (to, edge) in case.edges()(&v) {
                frontier.reach_guided(to, cost + of(edge), of(estimates[to]));
            }
        }
        assert_eq!(found, case.shortest().map(|cost| (of(cost), cost)), "{case:?}");
    });
}

#[test]
fn a_star_is_exact_with_any_admissible_estimate() {
    assert_a_star_is_exact(|n| n as f64 / 4.0);
    assert_a_star_is_exact(|n| n);
    assert_a_star_is_exact(|n| n.min(i32::MAX as u64) as i32);
}

#[test]
fn a_star_dives_for_the_goal_among_equal_estimates() {
    let (mut frontier, mut expanded) = (Frontier::new(hashed(), [((0_i32, 0_i32), 0)]), 0);
    while let Some(((x, y), cost)) = frontier.pop().filter(|popped| popped.0 != (200, 200)) {
        for (x, y) in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)] {
            frontier.reach_guided((x, y), cost + 1, x.abs_diff(200) + y.abs_diff(200));
        }
        expanded += 1;
    }
    assert!(expanded < 2 * 400, "{expanded}");
}

#[test]
fn nan_and_a_falling_cost_are_refused() {
    let after_one = || {
        let mut frontier = Frontier::new(flat(2), [(0, 1.0)]);
        frontier.pop();
        frontier
    };
    assert_panics("NaN", || Frontier::new(flat(1), [(0, (1, f32::NAN))]).pop());
    assert_panics("NaN", || after_one().reach(1, f64::NAN));
    assert_panics("NaN", || after_one().reach_guided(1, 2.0, f64::NAN));
    assert_panics("below that of the state just popped", || after_one().reach(0, 0.5));
}

#[test]
fn rounding_reopens_no_state_along_a_straight_line() {
    const POINTS: usize = 5000;
    let apart = |a: usize, b: usize| (a.abs_diff(b) as f64).hypot(a.abs_diff(b) as f64);
    let (mut frontier, mut popped) = (Frontier::new(flat(POINTS), [(0, 0.0)]), 0);
    while let Some((v, cost)) = frontier.pop() {
        for to in v + 1..POINTS.min(v + 4) {
            frontier.reach_guided(to, cost + apart(v, to), apart(to, POINTS));
        }
        popped += 1;
    }
    assert_eq!(popped, POINTS);
}

#[test]
fn parents_lie_on_the_paths_and_wait_for_the_pop() {
    let mut frontier = Frontier::new(flat(3), [(0, 0)]);
    for (state, next) in [(0, 1), (1, 2)] {
        assert_eq!(frontier.pop(), Some((state, state)));
        frontier.reach(next, next);
    }
    assert_eq!([0, 1, 2].map(|v| frontier.parent(&v)), [None, Some(0), None]);
    assert_eq!([0, 1, 2].map(|v| frontier.has_reached(&v)), [true, true, false]);
    frontier.pop();
    assert!(frontier.back_from(&2).eq([2, 1, 0]));
}

#[test]
fn a_state_pops_as_its_cheapest_arrival_gave_it() {
    let table = flat_by(1, |_: &&str| 0);
    let mut frontier = Frontier::new(table, [("costly", 9), ("cheap", 1), ("late", 1)]);
    assert_eq!([frontier.pop(), frontier.pop()], [Some(("cheap", 1)), None]);
}

#[test]
#[cfg(target_os = "linux")]
fn only_the_states_that_wait_take_memory() {
    crate::child::assert_peak_megabytes(64, || {
        const SIZE: usize = 2_000_000;
        let table = shared::table::numbered_by(SIZE, |state: &[usize; 8]| state[0]);
        let mut frontier = Frontier::new(table, [([0; 8], 0_u64)]);
        while let Some((state, cost)) = frontier.pop() {
            frontier.reach([(state[0] + 1) % SIZE; 8], cost + 1);
        }
        assert_eq!(frontier.distance_to(&[7; 8]), Some(7));
    });
}
