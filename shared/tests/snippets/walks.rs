//! `shortest_walks`, and `kth_walk` on top of it.

use crate::{brute, case::Case, child::assert_panics, seeds::for_seeds};
use shared::{graph::Graph, kth_walk::kth_walk, shortest_walks::ShortestWalks};
use std::collections::BTreeMap;

fn assert_lengths(case: &Case, (source, target): (usize, usize), most: usize) {
    let (graph, expected) =
        (case.graph(), brute::walk_lengths(case.size, &case.edges, (source, target), most));
    let lengths = Vec::from_iter(ShortestWalks::new(&graph, source, target).take(most));
    assert_eq!(lengths, expected, "{source} to {target} in {case:?}");
    let last = kth_walk(&graph, source, target, most);
    assert_eq!(last.as_ref(), expected.get(most - 1), "{source} to {target} in {case:?}");
}

#[test]
fn lengths_in_random_graphs() {
    for_seeds(1500, |random| {
        let case = Case::with_any_costs(random, 10);
        assert_lengths(&case, (random.below(case.size), random.below(case.size)), 25);
    });
}

// Random graphs have routes too short to fill the heaps.
#[test]
fn lengths_along_a_route_with_many_detours() {
    for_seeds(150, |random| {
        let (end, most_cost) = (random.int(10..=40), random.pick(&[2, 30, 1000]));
        let mut edges = Vec::from_iter((0..end).map(|v| (v, v + 1, 1)));
        for _ in 0..2 * end {
            let from = random.below(end);
            let to = random.int(from.saturating_sub(2)..=end.min(from + 2));
            edges.push((from, to, random.int(1..=most_cost)));
        }
        assert_lengths(&Case::new(&edges, 0, end), (0, end), 60);
    });
}

#[test]
fn last_walk_follows_edges_and_is_new_each_time() {
    for_seeds(1000, |random| {
        let case = Case::with_any_costs(random, 8);
        let (graph, source, target) =
            (case.graph(), random.below(case.size), random.below(case.size));
        let (mut walks, mut times_seen) =
            (ShortestWalks::new(&graph, source, target), BTreeMap::new());
        for _ in 0..20 {
            if let Some(length) = walks.next() {
                let walk = walks.last_walk();
                assert_eq!((walk[0], walk[walk.len() - 1]), (source, target));
                // Walks over different parallel edges have the same vertices.
                let allowed = brute::edge_choices(&case.edges, &walk, length);
                let seen = times_seen.entry((walk.clone(), length)).or_insert(0);
                *seen += 1;
                assert!(*seen <= allowed, "{walk:?} of length {length} in {case:?}");
            }
        }
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_walk_adds_few_candidates_however_long_it_is() {
    // Each walk passes up to 1,000 detours. A candidate for each takes over 100 MB.
    crate::child::assert_peak_megabytes(30, || {
        let steps = (0..1000).flat_map(|v| [(v, v + 1, 1), (v + 1, 0, 2000 - v as u64)]);
        let case = Case::new(&Vec::from_iter(steps), 0, 1000);
        // 1,000 walks go back once, and a million twice. Each return adds 2,001.
        assert_eq!(kth_walk(&case.graph(), 0, 1000, 10_000), Some(1000 + 2 * 2001));
    });
}

#[test]
fn costs_may_be_usize_signed_or_absent() {
    let graph = Graph::directed(2, [(0, 1, 5_usize), (1, 0, 4)]);
    assert_eq!(kth_walk(&graph, 0, 1, 2), Some(14_usize));
    assert!(ShortestWalks::new(&graph, 0, 1).take(2).eq([5, 14]));
    assert_eq!(kth_walk(&Graph::undirected(2, [(0, 1)]), 0, 1, 3), Some(5));
    let graph = Graph::directed(1, [(0, 0, i64::MAX / 2)]);
    assert!(ShortestWalks::new(&graph, 0, 0).take(4).eq([0, i64::MAX / 2, i64::MAX - 1]));
    assert_panics("negative", || kth_walk(&Graph::directed(1, [(0, 0, -1)]), 0, 0, 1));
}
