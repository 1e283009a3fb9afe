//! `kth_walk` and `shortest_walks`, which must give the same lengths.

use crate::{brute, case::Case, seeds::for_seeds};
use shared::{graph::Graph, kth_walk::kth_walk, shortest_walks::ShortestWalks};
use std::collections::BTreeMap;

fn assert_lengths(case: &Case, (source, target): (usize, usize), most: usize) {
    let (graph, expected) =
        (case.graph(), brute::walk_lengths(case.size, &case.edges, (source, target), most));
    let lengths = Vec::from_iter(ShortestWalks::new(&graph, source, target).take(most));
    assert_eq!(lengths, expected, "{source} to {target} in {case:?}");
    for k in 1..=most {
        let length = kth_walk(&graph, source, target, k);
        assert_eq!(
            length.as_ref(),
            expected.get(k - 1),
            "walk {k}, {source} to {target} in {case:?}"
        );
    }
}

#[test]
fn lengths_in_random_graphs() {
    for_seeds(1500, |random| {
        let case = Case::with_any_costs(random, 10);
        assert_lengths(&case, (random.below(case.size), random.below(case.size)), 25);
    });
}

// Random graphs have routes too short to fill the heaps, or to make `kth_walk` drop candidates.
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
fn kth_walk_drops_the_candidates_that_can_no_longer_count() {
    // Each walk passes up to 1,000 detours. Keeping them all takes over 100 MB.
    crate::child::assert_peak_megabytes(30, || {
        let steps = (0..1000).flat_map(|v| [(v, v + 1, 1), (v + 1, 0, 2000 - v as u64)]);
        let case = Case::new(&Vec::from_iter(steps), 0, 1000);
        // 1,000 walks go back once, and a million twice. Each return adds 2,001.
        assert_eq!(kth_walk(&case.graph(), 0, 1000, 10_000), Some(1000 + 2 * 2001));
    });
}

#[test]
fn costs_may_be_usize() {
    let graph = Graph::directed(2, [(0, 1, 5_usize), (1, 0, 4)]);
    assert_eq!(kth_walk(&graph, 0, 1, 2), Some(14));
    assert!(ShortestWalks::new(&graph, 0, 1).take(2).eq([5, 14]));
}
