use crate::listed::{are_distinct, tenths, Listed};
use crate::signed::{fair_edges, Signed, SMALL_COSTS};
use crate::{child::assert_panics, seeds::for_seeds};
use shared::distance::Distance::{self, Finite, Unbounded, Unreachable};
use shared::graph::Graph;
use shared::signed_paths::{real_signed_paths, signed_paths, NegativeCycle};

pub fn assert_negative(case: &Listed, NegativeCycle { vertices, edges }: &NegativeCycle) {
    assert!(vertices.first() == vertices.last() && are_distinct(&vertices[1..]), "{vertices:?}");
    assert!(case.cost_along(vertices, edges) < 0, "{edges:?} in {case:?}");
}

/// What a sum of `tenths` stands for.
pub fn in_tenths(distance: f64) -> Distance {
    match distance {
        f64::INFINITY => Unreachable,
        f64::NEG_INFINITY => Unbounded,
        _ => {
            assert!((distance * 10.0 - (distance * 10.0).round()).abs() < 1e-6, "{distance}");
            Finite((distance * 10.0).round() as i64)
        }
    }
}

#[test]
fn paths_and_a_cycle_come_with_their_edges_on_integers_and_on_rounded_floats() {
    for_seeds(6000, |random| {
        let case = Listed::random(random, 6, &SMALL_COSTS);
        let (sources, all) = (case.some_vertices(random, 3), Signed::of(&case).distances());
        let expected = |v: usize| sources.iter().map(|&s| all[s][v]).min().unwrap_or(Unreachable);
        let whole = signed_paths(&case.graph(|cost| cost), &sources);
        let real = real_signed_paths(&case.graph(tenths), &sources, 1e-9);
        for v in 0..case.size {
            assert_eq!(
                [whole.distance(v), in_tenths(real.distance(v))],
                [expected(v); 2],
                "{case:?}"
            );
            for way in
                [whole.path(v).zip(whole.path_edges(v)), real.path(v).zip(real.path_edges(v))]
            {
                assert!(way.iter().all(|way| sources.contains(&way.0[0]) && way.0.ends_with(&[v])));
                assert_eq!(way.map(|way| case.cost_along(&way.0, &way.1)), expected(v).finite());
            }
        }
        assert!(whole.distances().eq((0..case.size).map(expected)));
        assert!(real.distances().map(in_tenths).eq(whole.distances()));
        let order = Vec::from_iter(whole.order());
        for v in 0..case.size {
            let (path, at) =
                (whole.path(v).unwrap_or_default(), order.iter().position(|&w| w == v));
            assert_eq!(whole.source(v), path.first().copied());
            assert_eq!(whole.parent(v), path.iter().rev().nth(1).copied());
            assert_eq!(whole.edge(v), whole.path_edges(v).and_then(|mut edges| edges.pop()));
            assert_eq!(at.is_some(), !path.is_empty());
            assert!(whole.parent(v).map_or(true, |parent| order[..at.unwrap()].contains(&parent)));
        }
        for cycle in [whole.negative_cycle(), real.negative_cycle()] {
            assert_eq!(cycle.is_some(), (0..case.size).any(|v| expected(v) == Unbounded));
            cycle.iter().for_each(|cycle| assert_negative(&case, cycle));
        }
    });
}

// Only with this many edges does the search break off to put the vertices in order.
#[test]
fn many_edges_in_several_components_match_plain_rounds() {
    use shared::plain_bellman_ford::{bellman_ford, UNBOUNDED, UNREACHABLE};
    for_seeds(500, |random| {
        let edge = |_| {
            let from = random.below(30);
            let to = random.int(from.saturating_sub(2)..=(from + 9).min(29));
            (from, to, if to > from { random.int(-9..=9) } else { random.int(0..=99) })
        };
        let case = Listed { size: 30, edges: (0..150).map(edge).collect(), is_directed: true };
        let whole = signed_paths(&case.graph(|cost| cost), [3]);
        let real = real_signed_paths(&case.graph(tenths), [3], 1e-9);
        for (v, sum) in bellman_ford(30, &case.edges, 3).into_iter().enumerate() {
            let expected = match sum {
                UNBOUNDED => Unbounded,
                UNREACHABLE => Unreachable,
                sum => Finite(sum),
            };
            assert_eq!([whole.distance(v), in_tenths(real.distance(v))], [expected; 2], "{case:?}");
            let way = real.path(v).zip(real.path_edges(v));
            assert_eq!(way.map(|way| case.cost_along(&way.0, &way.1)), expected.finite());
        }
        whole.negative_cycle().iter().for_each(|cycle| assert_negative(&case, cycle));
    });
}

#[test]
fn a_cycle_names_the_parallel_edge_that_makes_it_negative() {
    let graph = Graph::directed(2, [(0, 1, 5), (0, 1, -3), (1, 0, 1)]);
    assert_eq!(signed_paths(&graph, [0]).negative_cycle().unwrap().edges, [1, 2]);
}

#[test]
fn fair_rates_never_gain_and_a_slight_gain_shows() {
    for_seeds(30, |random| {
        let worth = Vec::from_iter((0..40).map(|_| f64::from(random.int(1..=100))));
        let pairs = (0..40 * 40).map(|at| (at / 40, at % 40));
        let mut trades = Vec::from_iter(pairs.map(|(a, b)| (a, b, -(worth[a] / worth[b]).ln())));
        let gains = |trades: &[_]| {
            real_signed_paths(&Graph::directed(40, trades), 0..40, 1e-9).negative_cycle().is_some()
        };
        assert!(!gains(&trades));
        trades[random.below(40 * 40)].2 -= 1e-8;
        assert!(gains(&trades));
    });
}

// Vertex 3 waits in the queue when its parent gains 0.5, which its own sum is too large to show.
#[test]
fn a_gain_that_rounding_eats_loses_no_vertex() {
    let edges = [(0, 1, 1.0), (0, 2, 0.0), (2, 1, 0.5), (1, 3, 1e18), (3, 4, 0.0)];
    assert_eq!(real_signed_paths(&Graph::directed(5, edges), [0], 1e-9).distance(4), 1e18);
}

#[test]
fn a_fair_cycle_never_gains_however_large_its_costs() {
    for_seeds(200, |random| {
        let (largest, tolerance) =
            (random.pick(&[1e-20, 1.0, 1e8, 1e30]), random.pick(&[1e-300, 1e-9]));
        let (edges, potentials) = fair_edges(random, largest);
        let graph = Graph::directed(40, edges);
        assert_eq!(real_signed_paths(&graph, 0..40, tolerance).negative_cycle(), None);
        let paths = real_signed_paths(&graph, [0], tolerance);
        for v in (0..40).filter(|&v| paths.distance(v) < f64::INFINITY) {
            assert!((paths.distance(v) - (potentials[v] - potentials[0])).abs() < 1e-14 * largest);
        }
    });
}

#[test]
fn a_small_cycle_is_judged_at_its_own_size_behind_a_huge_cost() {
    for huge in [1e8, -1e8, 1e18, -1e18] {
        let gains = |last| {
            let edges = [(0, 1, huge), (1, 2, 0.3), (2, 3, -0.1), (3, 1, last), (3, 0, 2e18)];
            real_signed_paths(&Graph::directed(4, edges), [0], 1e-9).negative_cycle().is_some()
        };
        assert_eq!([-0.2, -0.2 - 1e-10, -0.2 - 1e-6].map(gains), [false, false, true], "{huge}");
    }
}

// Behind 1e30, even the part of a sum that tracks its rounding is too coarse for tenths.
#[test]
fn a_small_fair_cycle_never_gains_behind_a_cost_that_swamps_it() {
    for_seeds(200, |random| {
        let (mut edges, _) = fair_edges(random, 1.0);
        edges.push((40, 0, random.pick(&[1e25, 1e28, -1e30])));
        let paths = real_signed_paths(&Graph::directed(41, edges), [40], 1e-9);
        assert_eq!(paths.negative_cycle(), None);
    });
}

#[test]
fn a_long_ring_shows_a_slight_gain() {
    let ring = (0..10_000).map(|v| (v, (v + 1) % 10_000, if v == 0 { -999.900001 } else { 0.1 }));
    assert!(real_signed_paths(&Graph::directed(10_000, ring), [0], 1e-9)
        .negative_cycle()
        .is_some());
}

// Vertex 1 is scanned, and then improves by more than the tolerance, but vertex 3 does not.
#[test]
fn a_gain_that_rounding_eats_within_a_cycle_loses_no_vertex() {
    let edges = [(0, 1, 1.0), (1, 2, 1.0), (0, 2, 0.25), (2, 1, 0.25), (1, 3, 1e300), (3, 4, 0.0)];
    assert_eq!(real_signed_paths(&Graph::directed(5, edges), [0], 1e-9).distance(4), 1e300);
}

#[test]
fn an_infinite_cost_is_no_edge_even_out_of_a_negative_cycle() {
    let graph = Graph::directed(3, [(0, 0, -1.0), (0, 1, f64::INFINITY), (1, 2, -1.0)]);
    for sources in [vec![0], vec![0, 1]] {
        let paths = real_signed_paths(&graph, &sources, 1e-9);
        let last = if sources.contains(&1) { -1.0 } else { f64::INFINITY };
        assert_eq!([paths.distance(0), paths.distance(2)], [f64::NEG_INFINITY, last]);
    }
}

#[test]
fn refuses_costs_and_tolerances_that_are_no_numbers() {
    let search =
        |cost, tolerance| real_signed_paths(&Graph::directed(2, [(0, 1, cost)]), [0], tolerance);
    for cost in [f64::NAN, f64::NEG_INFINITY, f64::MIN] {
        assert_panics("a cost is NaN or below", || search(cost, 1e-9));
    }
    for tolerance in [f64::NAN, -1e-9, f64::INFINITY] {
        assert_panics("the tolerance is", || search(1.0, tolerance));
    }
}

#[test]
fn usize_costs_go_wherever_u64_costs_go() {
    use shared::{floyd_warshall::AllPairs, johnson::Johnson, k_edges::exactly_k_edges};
    let graph = Graph::directed(3, [(0, 1, 7_usize), (1, 2, 2), (0, 2, usize::MAX)]);
    assert_eq!(
        [signed_paths(&graph, [0]).distance(2), AllPairs::new(&graph).distance(0, 2)],
        [Finite(9); 2]
    );
    assert_eq!(Johnson::new(&graph).unwrap().rows().next().unwrap()[2], Some(9));
    assert_eq!(exactly_k_edges(&graph, [0], 2), [[None, None, Some(9)]]);
}

#[test]
fn a_distance_prints_with_a_word_for_each_infinite_case() {
    crate::child::assert_prints("-INF -5 INF\n", || {
        let distances = [Unbounded, Finite(-5), Unreachable];
        shared::output::Output::stdout().words(distances.map(|d| d.finite_or("-INF", "INF")));
    });
}

#[test]
fn a_vertex_past_i64_has_no_answers_but_a_path_may_pass_it() {
    let graph = Graph::directed(4, [(0, 1, i64::MAX), (1, 2, 5), (2, 3, -9)]);
    let tree = shared::johnson::Johnson::new(&graph).unwrap().paths_from(0);
    assert_eq!([tree.parent(2), tree.edge(2), tree.source(2)], [None; 3]);
    assert!(tree.order().eq([0, 3]) && tree.path_edges(3) == Some(vec![0, 1, 2]));
    let by_closure = shared::bellman_ford::bellman_ford(4, [0], |&v| graph.labelled(v));
    assert!(by_closure.back_from(&3).eq([3, 2, 1, 0]));
    let paths = signed_paths(&graph, [0]);
    assert_eq!((paths.distance(2), paths.path(2)), (Unreachable, None));
    assert_eq!([paths.parent(2), paths.edge(2), paths.source(2)], [None; 3]);
    let expected = [Finite(0), Finite(i64::MAX), Unreachable, Finite(i64::MAX - 4)];
    assert!(paths.distances().eq(expected));
    assert_eq!(
        (paths.distance(3), paths.path_edges(3)),
        (Finite(i64::MAX - 4), Some(vec![0, 1, 2]))
    );
}

#[test]
fn a_tolerance_of_zero_takes_the_costs_as_exact_in_every_search() {
    use shared::{johnson::Johnson, real_pairs::RealPairs};
    for_seeds(300, |random| {
        let cost = f64::from(random.int(1..=10_000_000)) / 7.0;
        for last_digit in [-1, 0, 1] {
            let back = -f64::from_bits((cost.to_bits() as i64 + last_digit) as u64);
            let graph = Graph::directed(2, [(0, 1, cost), (1, 0, back)]);
            let gains = [
                real_signed_paths(&graph, [0], 0.0).negative_cycle().is_some(),
                RealPairs::new(&graph, 0.0).distance(0, 1) == f64::NEG_INFINITY,
                Johnson::real(&graph, 0.0).is_err(),
            ];
            assert_eq!(gains, [last_digit > 0; 3], "{cost}");
        }
    });
}

#[test]
fn a_distance_is_the_sum_of_its_edges_where_gains_lie_within_the_tolerance() {
    use shared::johnson::Johnson;
    for_seeds(300, |random| {
        let mut step =
            |v| [0, 1, 2].map(|_| (v, v + random.int(1..=2), random.pick(&[9e-10, 0.0, -9e-10])));
        let graph = Graph::directed(42, (0..40).flat_map(&mut step));
        let sum = |edges: Vec<usize>| edges.iter().fold(0.0, |sum, &edge| sum + graph.edge(edge).2);
        let paths = real_signed_paths(&graph, [0], 1e-9);
        let tree = Johnson::real(&graph, 1e-9).unwrap().paths_from(0);
        for v in 0..42 {
            assert_eq!(paths.path_edges(v).map_or(f64::INFINITY, sum), paths.distance(v));
            assert_eq!(tree.path_edges(v).map(sum), tree.distance(v));
        }
    });
}

// Shallow, deep and hard graphs end in different passes of the search.
#[test]
fn deep_graphs_with_and_without_a_cycle_match_plain_rounds() {
    use shared::plain_bellman_ford::{bellman_ford, UNBOUNDED, UNREACHABLE};
    for_seeds(60, |random| {
        let lowest = random.pick(&[30, 6, 4]);
        let step = |v: usize| {
            let to = (v + random.int(1..=2)).min(299);
            [(v, to, random.int(-5..=9)), (to, v, random.int(lowest..=99))]
        };
        let case = Listed {
            size: 300,
            edges: (0..598).map(|at| at / 2).flat_map(step).collect(),
            is_directed: true,
        };
        let paths = signed_paths(&case.graph(|cost| cost), [0]);
        for (v, sum) in bellman_ford(300, &case.edges, 0).into_iter().enumerate() {
            let way = paths.path(v).zip(paths.path_edges(v));
            let finite = Some(sum).filter(|sum| ![UNBOUNDED, UNREACHABLE].contains(sum));
            assert_eq!(way.map(|way| case.cost_along(&way.0, &way.1)), finite);
            assert_eq!(
                (paths.distance(v).finite(), paths.distance(v) == Unbounded),
                (finite, sum == UNBOUNDED)
            );
        }
    });
}
