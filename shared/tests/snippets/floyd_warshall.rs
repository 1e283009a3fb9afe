use crate::listed::{tenths, Listed};
use crate::signed::{fair_edges, Signed, COSTS, SMALL_COSTS};
use crate::signed_paths::in_tenths;
use crate::{brute, case::Case, child::assert_panics, seeds::for_seeds};
use shared::distance::Distance::{Finite, Unbounded, Unreachable};
use shared::{floyd_warshall::AllPairs, graph::Graph, real_pairs::RealPairs};

fn assert_all_pairs(case: &Signed, pairs: &AllPairs) {
    for (from, row) in case.distances().into_iter().enumerate() {
        for (to, expected) in row.into_iter().enumerate() {
            assert_eq!(pairs.distance(from, to), expected, "{from} to {to} in {case:?}");
            case.assert_path(pairs.path(from, to), &[from], to, expected);
        }
    }
}

#[test]
fn directed_distances_and_paths() {
    for_seeds(8000, |random| {
        let case = Signed::random(random, &COSTS);
        assert_all_pairs(&case, &AllPairs::directed(case.size, case.edges.clone()));
    });
}

#[test]
fn undirected_distances_and_paths() {
    for_seeds(3000, |random| {
        let mut case = Signed::random(random, &COSTS);
        case.edges.truncate(8);
        let pairs = AllPairs::undirected(case.size, case.edges.clone());
        case.edges.extend(case.edges.clone().into_iter().map(|(a, b, cost)| (b, a, cost)));
        assert_all_pairs(&case, &pairs);
    });
}

// Only rows this long reach the vector loop.
#[test]
fn larger_graphs_with_costs_on_either_side_of_what_floats_hold() {
    for_seeds(60, |random| {
        let unit = (1 << random.int(40..=52)) + 1;
        let mut case = Case::random(random, 70, &[0, 1, unit, 3 * unit]);
        let edges = Vec::from_iter(case.edges.iter().map(|&(a, b, cost)| (a, b, cost as i64)));
        for pairs in
            [AllPairs::directed(case.size, edges.clone()), AllPairs::undirected(case.size, edges)]
        {
            for from in 0..case.size {
                let found =
                    (0..case.size).map(|to| pairs.distance(from, to).finite().map(|d| d as u64));
                assert!(found.eq(brute::distances(case.size, &case.edges, &[from])), "{case:?}");
            }
            case.edges.extend(case.reversed().edges);
        }
    });
}

#[test]
fn nothing_overflows_around_negative_cycles_or_leaks_past_a_missing_edge() {
    for cost in [-1, i64::MIN] {
        let clique = (0..100 * 100).map(|at| (at / 100, at % 100, cost));
        let pairs = AllPairs::directed(102, clique.chain([(100, 101, -5)]));
        let found = [(0, 99), (0, 100), (100, 0), (100, 101)].map(|(a, b)| pairs.distance(a, b));
        assert_eq!(found, [Unbounded, Unreachable, Unreachable, Finite(-5)]);
    }
}

#[test]
fn takes_no_vertices_and_refuses_a_missing_one() {
    AllPairs::undirected(0, []);
    assert_panics("leaves the graph", || AllPairs::undirected(2, [(0, 2, 1)]));
}

#[test]
fn edges_added_one_by_one() {
    for_seeds(4000, |random| {
        // With these, a run starts in floats and may have to leave them on the way.
        let some_huge = [-3, 1, 4, 9, (1 << 52) - 2, (1 << 53) + 1, (1 << 60) + 1];
        let costs = [random.pick(&COSTS), random.pick(&COSTS), &some_huge];
        let mut case = Listed::random(random, 6, &costs);
        case.edges.truncate(8);
        let later = case.edges.split_off(random.int(0..=case.edges.len()));
        let mut pairs = AllPairs::new(&case.graph(|cost| cost));
        for (from, to, cost) in later {
            pairs.add_edge(from, to, cost);
            case.edges.push((from, to, cost));
            assert_all_pairs(&Signed::of(&case), &pairs);
        }
    });
}

#[test]
fn rounded_floats_with_edges_added() {
    for_seeds(6000, |random| {
        let mut case = Listed::random(random, 7, &SMALL_COSTS);
        case.edges.truncate(9);
        let later = case.edges.split_off(random.int(0..=case.edges.len()));
        let mut pairs = RealPairs::new(&case.graph(tenths), 1e-9);
        later.iter().for_each(|&(from, to, cost)| pairs.add_edge(from, to, tenths(cost)));
        case.edges.extend(later);
        let case = Signed::of(&case);
        for (from, row) in case.distances().into_iter().enumerate() {
            for (to, expected) in row.into_iter().enumerate() {
                assert_eq!(
                    in_tenths(pairs.distance(from, to)),
                    expected,
                    "{from} to {to} in {case:?}"
                );
                case.assert_path(pairs.path(from, to), &[from], to, expected);
            }
        }
    });
}

#[test]
fn fair_rates_have_distances_and_paths() {
    let worth = |v: usize| (v * 37 % 100 + 1) as f64;
    let rates = (0..60 * 60).map(|at| (at / 60, at % 60, (worth(at / 60) / worth(at % 60)).ln()));
    let graph = Graph::directed(60, rates);
    let pairs = RealPairs::new(&graph, 1e-9);
    for (from, to, cost) in graph.all_edges() {
        assert!((pairs.distance(from, to) - cost).abs() < 1e-8);
        assert!(pairs.path(from, to).unwrap().ends_with(&[to]));
    }
}

// A search that turned back would try all of the clique first, and take the longest way through.
#[test]
fn a_path_strays_into_no_cycle_of_cost_0() {
    let clique = (0..100 * 100).map(|at| (at / 100, at % 100, 0));
    let pairs = AllPairs::directed(101, clique.chain([(0, 100, 1_000_000_000)]));
    assert_eq!([pairs.path(7, 100), pairs.path(0, 99)], [Some(vec![7, 0, 100]), Some(vec![0, 99])]);
}

#[test]
fn unsigned_costs_past_i64_are_no_way() {
    let pairs = AllPairs::new(&Graph::directed(3, [(0, 1, u64::MAX), (1, 2, 7)]));
    assert_eq!([pairs.distance(0, 1), pairs.distance(1, 2)], [Unreachable, Finite(7)]);
}

#[test]
fn a_huge_cost_loses_no_digit_once_a_distance_needs_it() {
    let huge = 1_000_000_000_000_000_001;
    let mut pairs = AllPairs::directed(4, [(0, 1, huge), (0, 2, -3), (2, 1, 4)]);
    assert_eq!((pairs.distance(0, 1), pairs.path(0, 1)), (Finite(1), Some(vec![0, 2, 1])));
    pairs.add_edge(1, 3, huge);
    assert_eq!([pairs.distance(0, 3), pairs.distance(2, 3)], [Finite(huge + 1), Finite(huge + 4)]);
}

#[test]
fn added_edges_make_no_fair_cycle_gain() {
    let graph = Graph::directed(5, [(0, 1, 0.3), (1, 0, -0.3), (1, 2, 1.3), (2, 1, -1.3)]);
    let mut pairs = RealPairs::new(&graph, 1e-9);
    pairs.add_edge(1, 3, 0.2);
    pairs.add_edge(0, 4, 2.0);
    assert_eq!(pairs.distance(0, 2), 1.6);
}

#[test]
fn a_fair_cycle_never_gains_however_large_its_costs_and_late_its_edges() {
    for_seeds(40, |random| {
        let (largest, tolerance) =
            (random.pick(&[1e-20, 1.0, 1e8, 1e30]), random.pick(&[1e-300, 1e-9]));
        let (edges, potentials) = fair_edges(random, largest);
        let (first, later) = edges.split_at(random.pick(&[0, 40, 300]));
        let mut pairs = RealPairs::new(&Graph::directed(40, first), tolerance);
        later.iter().for_each(|&(from, to, cost)| pairs.add_edge(from, to, cost));
        for &(from, to, _) in &edges {
            let error = pairs.distance(from, to) - (potentials[to] - potentials[from]);
            assert!(error.abs() < 1e-14 * largest, "{error} from {from} to {to}");
            let is_edge = |step: &[usize]| edges.iter().any(|edge| [edge.0, edge.1] == step);
            assert!(pairs.path(from, to).unwrap().windows(2).all(is_edge));
        }
    });
}

#[test]
fn a_small_cycle_is_judged_at_its_own_size_beside_a_huge_cost() {
    for huge in [1e8, -1e8, 1e18, -1e18] {
        let gains = |last| {
            let edges = [(0, 1, huge), (1, 2, 0.3), (2, 3, -0.1), (3, 1, last), (3, 0, 2e18)];
            RealPairs::new(&Graph::directed(4, edges), 1e-9).distance(0, 3) == f64::NEG_INFINITY
        };
        assert_eq!([-0.2, -0.2 - 1e-10, -0.2 - 1e-6].map(gains), [false, false, true], "{huge}");
    }
}

#[test]
fn a_path_is_as_long_as_its_distance_beside_a_huge_cost_and_after_a_new_edge() {
    let edges = [(0, 2, 1.0), (0, 1, 0.5), (1, 2, 0.75), (8, 9, -1e9)];
    let mut pairs = RealPairs::new(&Graph::directed(1000, edges), 1e-9);
    assert_eq!((pairs.distance(0, 2), pairs.path(0, 2)), (1.0, Some(vec![0, 2])));
    pairs.add_edge(1, 2, 0.25);
    assert_eq!((pairs.distance(0, 2), pairs.path(0, 2)), (0.75, Some(vec![0, 1, 2])));
}

#[test]
fn an_infinite_cost_is_no_edge_and_other_non_numbers_are_refused() {
    let pairs = |cost, tolerance| {
        RealPairs::new(&Graph::directed(2, [(0, 0, -1.0), (0, 1, cost)]), tolerance)
    };
    assert_eq!(pairs(f64::INFINITY, 1e-9).distance(0, 1), f64::INFINITY);
    for bad in [f64::NAN, f64::NEG_INFINITY] {
        assert_panics("a cost is NaN or below", || pairs(bad, 1e-9));
        assert_panics("a cost is NaN or below", || pairs(1.0, 1e-9).add_edge(1, 0, bad));
        assert_panics("the tolerance is", || pairs(1.0, bad));
    }
}

#[test]
fn a_fair_cycle_of_huge_costs_leaves_small_ones_as_they_are() {
    for huge in [1e8, 1e11, 1e15, 1e18] {
        let graph = Graph::directed(3, [(0, 1, 0.3), (1, 2, huge), (2, 1, -huge)]);
        assert_eq!(RealPairs::new(&graph, 1e-9).distance(0, 1), 0.3);

        let mut pairs = RealPairs::new(&Graph::directed(3, [(0, 1, -1e-6), (1, 2, huge)]), 1e-9);
        pairs.add_edge(2, 0, -huge);
        pairs.add_edge(1, 0, 0.0);
        assert_eq!(pairs.distance(0, 0), f64::NEG_INFINITY, "{huge}");
    }
}
