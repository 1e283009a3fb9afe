use crate::listed::{assert_near, tenths, Listed, COSTS, ROUNDING};
use crate::{brute, child::assert_panics, endless::unless_endless, seeds::for_seeds};
use shared::{graph::Graph, simple_paths::simple_paths};
use std::collections::BTreeSet;

#[test]
fn all_come_by_length_and_then_by_their_vertices() {
    for_seeds(3000, |random| {
        let case = Listed::random(random, 8, &COSTS);
        let (source, target) = (random.below(case.size), random.below(case.size));
        let all = brute::simple_paths(&case.arcs(), source).into_iter();
        let all =
            all.filter(|path| path.0.ends_with(&[target])).map(|(path, sum)| (sum as i64, path));
        let (mut expected, mut seen) = (Vec::from_iter(BTreeSet::from_iter(all)), BTreeSet::new());
        expected.retain(|path| seen.insert(path.1.clone()));

        let found = simple_paths(&case.graph(|cost| cost), source, target).take(expected.len() + 1);
        let found = found.inspect(|p| assert_eq!(case.cost_along(&p.vertices, &p.edges), p.length));
        assert_eq!(Vec::from_iter(found.map(|p| (p.length, p.vertices))), expected, "{case:?}");
    });
}

#[test]
fn a_clique_that_leads_on_only_through_the_source_is_no_trap() {
    for cost in [0, 1] {
        let clique = (0..49 * 49).map(|at| (at / 49, at % 49, cost));
        let graph = Graph::directed(50, clique.chain([(0, 49, 1000)]));
        assert_eq!(Vec::from_iter(simple_paths(&graph, 0, 49).map(|p| p.vertices)), [[0, 49]]);
    }
}

#[test]
fn floats_that_round_to_one_length_come_in_the_order_of_their_vertices() {
    let graph = Graph::directed(4, [(0, 1, 0.1), (1, 3, 0.3), (1, 2, 0.1), (2, 3, 0.2)]);
    let paths = simple_paths(&graph, 0, 3).map(|path| (path.length, path.vertices));
    assert_eq!(Vec::from_iter(paths), [(0.4, vec![0, 1, 2, 3]), (0.4, vec![0, 1, 3])]);
    for_seeds(4000, |random| {
        let case = Listed::random(random, 9, &ROUNDING);
        let (source, target) = (random.below(case.size), random.below(case.size));
        let exact = Vec::from_iter(simple_paths(&case.graph(|cost| cost), source, target));
        let found = Vec::from_iter(simple_paths(&case.graph(tenths), source, target));
        assert_eq!(found.len(), exact.len(), "{case:?}");
        for (path, exact) in found.iter().zip(exact) {
            assert_near(Some(path.length), Some(exact.length));
            assert_near(Some(path.length), Some(case.cost_along(&path.vertices, &path.edges)));
        }
        let ranks = Vec::from_iter(found.iter().map(|path| (path.length, &path.vertices)));
        assert!(ranks.windows(2).all(|pair| pair[0] < pair[1]), "{ranks:?} in {case:?}");
    });
}

// The first edge swallows up to 64, so 3 is a dead end by way of 2, and open by way of 4.
#[test]
fn a_dead_end_opens_where_less_was_spent_on_the_way_to_it() {
    let edges = [(0, 1, 1e18), (1, 2, 50.0), (1, 4, 0.0), (2, 3, 0.0), (4, 3, 0.0), (3, 1, 0.0)];
    let graph = Graph::directed(6, edges.into_iter().chain([(1, 5, 0.0), (3, 5, 50.0)]));
    assert_eq!(simple_paths(&graph, 0, 5).next().unwrap().vertices, [0, 1, 4, 3, 5]);
}

#[test]
fn minus_zero_is_the_least_cost_and_minus_infinity_is_refused() {
    let graph = Graph::directed(2, [(0, 1, 2.0), (0, 1, -0.0), (0, 1, 0.0)]);
    assert!(simple_paths(&graph, 0, 1).map(|path| (path.length, path.edges)).eq([(0.0, vec![1])]));
    let graph = Graph::directed(2, [(0, 1, f64::NEG_INFINITY)]);
    assert_panics("negative", || simple_paths(&graph, 0, 1));
}

#[test]
fn a_sum_past_its_type_is_no_path() {
    let graph = Graph::directed(3, [(0, 1, 1 << 63), (1, 2, 1), (1, 2, 5), (0, 2, u64::MAX)]);
    assert!(simple_paths(&graph, 0, 2).map(|path| path.length).eq([(1 << 63) + 1]));
    let graph = Graph::directed(4, [(0, 1, i64::MAX - 2), (1, 3, 1), (1, 2, 1), (2, 3, 1)]);
    assert!(simple_paths(&graph, 0, 3).map(|path| path.length).eq([i64::MAX - 1]));
}

// To start again at each dead end, or to search at each vertex of the ring, takes 5 * 10^9 steps.
#[test]
fn hubs_and_rings_take_time_in_step_with_their_size() {
    const SIZE: usize = 100_000;
    let sizes = |graph: Graph<u8>| {
        unless_endless(move || {
            Vec::from_iter(simple_paths(&graph, 0, SIZE - 1).map(|path| path.vertices.len()))
        })
    };
    assert_eq!(sizes(Graph::undirected(SIZE, (0..SIZE).map(|v| (1, v, 0)))), [3]);
    assert_eq!(
        sizes(Graph::undirected(SIZE, (0..SIZE).map(|v| (v, (v + 1) % SIZE, 0)))),
        [SIZE, 2]
    );
}

// Each of the 2^40 ways through the diamonds ends with a little more room than the one before.
#[test]
fn dead_ends_whose_costs_vanish_in_the_rounding_are_not_all_tried() {
    let mut edges = vec![(0, 1, 1e18), (1, 200, 1.0)];
    for (hub, cost) in (0..40).map(|at| (1 + 2 * at, 0.5_f64.powi(at as i32))) {
        edges.extend([(hub, hub + 1, cost), (hub + 1, hub + 2, 0.0), (hub, hub + 2, 0.0)]);
    }
    let first = move || simple_paths(&Graph::undirected(201, edges), 0, 200).next().unwrap();
    assert_eq!(crate::endless::unless_endless(first).vertices, [0, 1, 200]);
}
