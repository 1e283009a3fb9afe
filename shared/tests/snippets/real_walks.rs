use crate::listed::{assert_near, tenths, Listed, COSTS, ROUNDING};
use crate::{brute, child::assert_panics, seeds::for_seeds};
use shared::{graph::Graph, real_walks::real_walks, shortest_walks::ShortestWalks};

#[test]
fn lengths_in_random_graphs_rise_and_are_right_up_to_rounding() {
    for_seeds(1000, |random| {
        let case = Listed::random(random, 10, &[COSTS, ROUNDING].concat());
        let ends = (random.below(case.size), random.below(case.size));
        let arcs = Vec::from_iter(case.arcs().into_iter().map(|(a, b, cost)| (a, b, cost as u64)));
        let graph = case.graph(tenths);
        let found = Vec::from_iter(real_walks(&graph, ends.0, ends.1).take(40));
        assert_eq!(Vec::from_iter(ShortestWalks::new(&graph, ends.0, ends.1).take(40)), found);
        assert!(found.windows(2).all(|pair| pair[0] <= pair[1]));
        let exact = brute::walk_lengths(case.size, &arcs, ends, 40);
        (0..40).for_each(|k| assert_near(found.get(k).copied(), exact.get(k).map(|&l| l as i64)));
    });
    let one_edge = |cost| Vec::from_iter(real_walks(&Graph::directed(2, [(0, 1, cost)]), 0, 1));
    assert_eq!([-0.0, f64::INFINITY].map(one_edge), [vec![0.0], vec![]]);
    assert!(real_walks(&Graph::directed(1, [(0, 0, 1e308)]), 0, 0).take(3).eq([0.0, 1e308]));
    assert_panics("negative", || one_edge(-1.0));
    assert_panics("negative", || one_edge(f64::NEG_INFINITY));
}

#[test]
#[cfg(target_os = "linux")]
fn millions_of_walks_take_8_bytes_each() {
    crate::child::assert_peak_megabytes(40, || {
        // 2^n walks have n edges, so 2^21 - 1 have up to 20.
        let graph = Graph::directed(1, [(0, 0, 1.5), (0, 0, 1.5)]);
        assert!(real_walks(&graph, 0, 0).skip((1 << 21) - 2).take(2).eq([30.0, 31.5]));
    });
}
