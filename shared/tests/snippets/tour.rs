use crate::listed::{assert_near, tenths, Listed, COSTS, ROUNDING};
use crate::{child::assert_panics, seeds::for_seeds};
use shared::tour::{tour, tour_by};
use shared::{graph::Graph, random::Random};

type Ends = (Option<usize>, Option<usize>);

/// Tries every order, in the order of `keys`, and keeps the first of the cheapest.
fn cheapest(
    keys: &[usize],
    (start, end): Ends,
    apart: &[Vec<Option<u64>>],
) -> Option<(u64, Vec<usize>)> {
    let is_other = |at: &usize| {
        !keys[..*at].contains(&keys[*at]) && start != Some(keys[*at]) && end != Some(keys[*at])
    };
    let others = Vec::from_iter((0..keys.len()).filter(is_other).map(|at| keys[at]));
    let mut orders = vec![Vec::from_iter(start)];
    for _ in &others {
        let longer = |order: &Vec<usize>| {
            let unvisited = others.iter().filter(|key| !order.contains(key));
            Vec::from_iter(unvisited.map(|&key| [&order[..], &[key]].concat()))
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    let measured = orders.into_iter().filter_map(|mut order| {
        order.extend(end.filter(|end| order.last() != Some(end)));
        let add = |sum: u64, leg: &[usize]| sum.checked_add(apart[leg[0]][leg[1]]?);
        Some((order.windows(2).try_fold(0, add).filter(|&sum| sum < u64::MAX)?, order))
    });
    measured.min_by_key(|tour| tour.0)
}

fn any_ends(random: &mut Random, size: usize) -> Ends {
    let [start, end] = [(); 2].map(|_| random.chance(60).then(|| random.below(size)));
    (start, if random.chance(25) { start } else { end })
}

#[test]
fn a_matrix_gives_the_first_of_the_cheapest_orders() {
    // Around the largest distance that is added in 32 bits, and the largest sum of all.
    let large = [&[89_478_484][..], &[89_478_485, 1 << 31], &[1, 1 << 62, 1 << 63, u64::MAX]];
    for_seeds(1500, |random| {
        let (size, gaps) = (random.int(1..=6), random.pick(&[0, 30]));
        let costs = if random.chance(60) { &[0, 1, 2, 9] } else { random.pick(&large) };
        let mut leg = |_| (!random.chance(gaps)).then(|| random.pick(costs));
        let apart = Vec::from_iter((0..size).map(|_| Vec::from_iter((0..size).map(&mut leg))));
        let keys = Vec::from_iter((0..random.int(0..=9)).map(|_| random.below(size)));
        let (start, end) = any_ends(random, size);
        let found = tour_by(&keys, start, end, |from, to| apart[from][to]);
        let expected = cheapest(&keys, (start, end), &apart);
        assert_eq!(found.map(|best| (best.length, best.order)), expected, "{keys:?} in {apart:?}");
    });
}

#[test]
fn a_graph_gives_the_walk_with_whole_costs_floats_or_none() {
    for_seeds(1500, |random| {
        let case = Listed::random(random, 8, &[COSTS, ROUNDING].concat());
        let (keys, (start, end)) = (case.some_vertices(random, 5), any_ends(random, case.size));
        let apart = Vec::from_iter((0..case.size).map(|from| case.distances(&[from])));
        let expected = cheapest(&keys, (start, end), &apart);

        let graph = case.graph(|cost| cost);
        let found = tour(&graph, &keys, start, end);
        let pair = found.clone().map(|best| (best.length as u64, best.order));
        assert_eq!(pair, expected, "{keys:?} from {start:?} to {end:?} in {case:?}");
        if let Some(best) = found.filter(|best| !best.order.is_empty()) {
            let path = best.path(&graph);
            assert_eq!(case.cost_along(&path, &best.path_edges(&graph)), best.length);
            assert_eq!((path.first(), path.last()), (best.order.first(), best.order.last()));
            assert!(keys.iter().all(|key| path.contains(key)));
        }
        let real = case.graph(|cost| if cost == 0 { -0.0 } else { tenths(cost) });
        let real = tour(&real, &keys, start, end).map(|best| best.length);
        assert_near(real, expected.map(|best| best.0 as i64));
        let by_steps = tour(&case.graph(|_| ()), &keys, start, end);
        assert_eq!(by_steps, tour(&case.graph(|_| 1_u8), &keys, start, end), "{case:?}");
    });
}

#[test]
fn many_keys_on_a_line_are_visited_from_one_end_to_the_other() {
    let line = Graph::undirected(141, (0..140).map(|v| (v, v + 1)));
    let best = tour(&line, (0..15).map(|at| at * 4 % 15 * 10), None, None).unwrap();
    assert!(best.length == 140 && best.order.into_iter().eq((0..=140).step_by(10)));
}

#[test]
fn negative_legs_lower_each_order_by_the_same_amount() {
    for_seeds(1500, |random| {
        let (size, gaps) = (random.int(1..=6), random.pick(&[0, 40]));
        let unit = random.pick(&[1, 1 << 23, 1 << 50]);
        let mut leg = |_| (!random.chance(gaps)).then(|| unit * random.int(0..=9_u64));
        let apart = Vec::from_iter((0..size).map(|_| Vec::from_iter((0..size).map(&mut leg))));
        let (keys, (start, end)) = (Vec::from_iter(0..size), any_ends(random, size));
        let lowered = |length: u64, legs: usize| length as i64 - 6 * unit as i64 * legs as i64;
        let expected = cheapest(&keys, (start, end), &apart);
        let expected = expected.map(|(length, order)| (lowered(length, order.len() - 1), order));
        let leg = |from: usize, to: usize| Some(lowered(apart[from][to]?, 1));
        let whole = tour_by(&keys, start, end, leg).map(|best| (best.length, best.order));
        let real = tour_by(&keys, start, end, |from, to| Some(leg(from, to)? as f64));
        assert_eq!(whole, expected, "{apart:?}");
        assert_eq!(real.map(|best| best.length as i64), expected.map(|best| best.0));
    });
}

// The sum of these passes 2^31, though each leg and any ten of them fit.
#[test]
fn many_long_legs_add_up_past_32_bits() {
    let leg = |from: usize, to: usize| Some(if to + 1 == from { 199_999_999 } else { 200_000_000 });
    let best = tour_by::<u32>(0..19, Some(18), None, leg).unwrap();
    assert!(best.length == 18 * 199_999_999 && best.order.into_iter().eq((0..19).rev()));
}

// From a fixed start to a fixed end, 9 keys make 10 legs. Any 9 of these stay below 2^31.
#[test]
fn the_leg_to_the_end_counts_toward_a_total_past_32_bits() {
    const LEG: u32 = 230_000_000;
    // The keys lie on a line. Upwards the legs are free, but none leads from the start to 1.
    let leg = |from: usize, to: usize| match (from, to) {
        (9, 0) => Some(0),
        _ if to == from + 1 => Some(0),
        _ if to + 1 == from => Some(LEG),
        _ => None,
    };
    let best = tour_by(1..10, Some(10), Some(0), leg).unwrap();
    assert_eq!(best.length, 10 * u64::from(LEG));
    assert!(best.order.into_iter().eq((0..=10).rev()));
}

#[test]
fn a_missing_last_leg_stays_missing_behind_huge_negative_legs() {
    const HUGE: i64 = i64::MAX / 25;
    // The keys lie on a line. Upwards each leg gains, but no leg leads from 15 to the end.
    let leg = |from: usize, to: usize| match (from, to) {
        (15, 16) => None,
        (0, 15) | (1, 16) => Some(HUGE),
        _ if to == from + 1 => Some(-HUGE),
        _ if to + 1 == from => Some(HUGE),
        _ => None,
    };
    let best = tour_by(1..16, Some(0), Some(16), leg).unwrap();
    assert_eq!((best.length, best.order[1]), (16 * HUGE, 15));
}

#[test]
fn exactly_as_many_keys_as_the_limit() {
    let best = tour_by(0..24, Some(0), Some(23), |from, to| Some(from.abs_diff(to))).unwrap();
    assert!(best.length == 23 && best.order.into_iter().eq(0..24));
}

#[test]
fn refuses_too_many_keys_and_legs_that_it_cannot_add() {
    assert_panics("at most 22 keys", || tour_by(0..24, Some(0), None, |_, _| Some(1)));
    assert_panics("at most 22 keys", || tour_by(0.., Some(0), None, |_, _| Some(1)));
    for bad in [f64::NEG_INFINITY, f64::NAN] {
        assert_panics("NaN, or too large", || tour_by(0..2, None, None, |_, _| Some(bad)));
    }
    assert_panics("too large", || {
        tour_by(0..2, None, None, |from, _| Some([-1, 1_i64 << 62][from]))
    });
    assert_panics("too large", || tour_by(0..16, None, None, |_, _| Some(i64::MIN / 14)));
    assert_panics("negative", || tour(&Graph::directed(2, [(0, 1, -1)]), [0], None, None));
}
