use crate::listed::{tenths, Listed};
use crate::signed_paths::in_tenths;
use crate::{child::assert_panics, seeds::for_seeds, signed};
use shared::graph::Graph;
use shared::k_edges::{at_most_k_edges, exactly_k_edges};

/// For each count of edges up to `k`, the lengths from `start`.
fn by_rounds(case: &Listed, start: usize, k: u64) -> Vec<Vec<Option<i128>>> {
    let first = Vec::from_iter((0..case.size).map(|v| (v == start).then_some(0)));
    let next = |last: &Vec<Option<i128>>| {
        let through = |&(a, _, cost): &(usize, usize, i64)| Some(last[a]? + i128::from(cost));
        let least = |to| case.arcs().iter().filter(|e| e.1 == to).filter_map(through).min();
        Some((0..case.size).map(least).collect())
    };
    std::iter::successors(Some(first), next).take(k as usize + 1).collect()
}

#[test]
fn exactly_and_at_most_match_k_rounds() {
    for_seeds(1500, |random| {
        let (case, k) = (Listed::random(random, 11, &signed::COSTS), random.int(0..=20));
        let (graph, starts) = (case.graph(|cost| cost), case.some_vertices(random, 2));
        let (exactly, at_most) = (
            exactly_k_edges(&graph, starts.clone(), k),
            at_most_k_edges(&graph, starts.clone(), k),
        );
        for (at, &start) in starts.iter().enumerate() {
            let rounds = by_rounds(&case, start, k);
            let least = (0..case.size).map(|v| rounds.iter().filter_map(|round| round[v]).min());
            assert_eq!(
                (&exactly[at], &at_most[at]),
                (&rounds[k as usize], &least.collect()),
                "{k} in {case:?}"
            );
        }
    });
}

#[test]
fn on_floats_that_round() {
    for_seeds(300, |random| {
        let (case, k) = (Listed::random(random, 11, &signed::SMALL_COSTS), random.int(0..=40));
        let (graph, rounds) = (case.graph(tenths), by_rounds(&case, 0, k));
        let (exactly, at_most) = (exactly_k_edges(&graph, [0], k), at_most_k_edges(&graph, [0], k));
        for v in 0..case.size {
            let found =
                [exactly[0][v], at_most[0][v]].map(|sum| in_tenths(sum?).finite().map(i128::from));
            let least = rounds.iter().filter_map(|round| round[v]).min();
            assert_eq!(found, [rounds[k as usize][v], least], "{k} in {case:?}");
        }
    });
}

#[test]
fn an_infinite_cost_is_no_edge_and_one_of_minus_infinity_counts_where_it_is_taken() {
    let (none, low) = (f64::INFINITY, f64::NEG_INFINITY);
    let graph = Graph::directed(4, [(0, 1, low), (1, 2, none), (3, 2, low), (1, 1, 1.0)]);
    assert_eq!(at_most_k_edges(&graph, [0], 5), [[Some(0.0), Some(low), None, None]]);
    assert_panics("a cost is NaN", || {
        at_most_k_edges(&Graph::directed(1, [(0, 0, f64::NAN)]), [0], 1)
    });
}

#[test]
fn huge_counts_lose_no_digit_and_reach_no_vertex_out_of_reach() {
    let billion = 1_000_000_000;
    for k in [billion as u64, (1 << 61) / billion as u64, (1 << 61) / billion as u64 + 9, 1 << 62] {
        for cost in [billion - 1, 1 - billion, i64::MAX, i64::MIN] {
            let graph = Graph::directed(3, [(0, 0, cost), (0, 1, 0), (2, 2, -1), (2, 0, 0)]);
            let times = |count: u64| Some(i128::from(count) * i128::from(cost));
            assert_eq!(exactly_k_edges(&graph, [0], k), [[times(k), times(k - 1), None]]);
            assert_eq!(at_most_k_edges(&graph, [0], k)[0][0], times(k).min(Some(0)));
        }
    }
    assert_panics("past the limit", || {
        exactly_k_edges(&Graph::directed(1, [(0, 0)]), [0], u64::MAX)
    });
}
