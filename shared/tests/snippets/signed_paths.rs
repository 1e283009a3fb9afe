use crate::listed::{are_distinct, tenths, Listed};
use crate::seeds::for_seeds;
use crate::signed::{Signed, SMALL_COSTS};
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
        for cycle in [whole.negative_cycle(), real.negative_cycle()] {
            assert_eq!(cycle.is_some(), (0..case.size).any(|v| expected(v) == Unbounded));
            cycle.iter().for_each(|cycle| assert_negative(&case, cycle));
        }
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
