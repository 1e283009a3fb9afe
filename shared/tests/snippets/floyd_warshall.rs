use crate::signed::{Signed, COSTS};
use crate::{brute, case::Case, child::assert_panics, seeds::for_seeds};
use shared::distance::Distance::{Finite, Unbounded, Unreachable};
use shared::floyd_warshall::AllPairs;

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
