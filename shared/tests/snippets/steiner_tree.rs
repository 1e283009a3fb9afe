use crate::listed::{assert_near, tenths, Listed, COSTS, ROUNDING};
use crate::{child::assert_panics, seeds::for_seeds};
use shared::graph::Graph;
use shared::steiner_tree::{steiner_costs, steiner_tree};

/// Kruskal on the edges given: the cost and the edges of a tree that spans just these vertices.
fn spanning(mut edges: Vec<(usize, usize, i64)>, vertices: &[usize]) -> Option<(i64, usize)> {
    edges.retain(|edge| vertices.contains(&edge.0) && vertices.contains(&edge.1));
    edges.sort_unstable_by_key(|edge| edge.2);
    let (mut part, mut cost, mut count) = (Vec::from_iter(0..20), 0, 0);
    for (a, b, length) in edges {
        let (a, b) = (part[a], part[b]);
        if a != b {
            part.iter_mut().filter(|part| **part == a).for_each(|part| *part = b);
            (cost, count) = (cost + length, count + 1);
        }
    }
    (count + 1 >= vertices.len()).then_some((cost, count))
}

fn cheapest(case: &Listed, terminals: &[usize]) -> Option<i64> {
    let sets = (0..1 << case.size).filter(|set| terminals.iter().all(|v| set >> v & 1 == 1));
    let sets = sets.map(|set| Vec::from_iter((0..case.size).filter(|v| set >> v & 1 == 1)));
    sets.filter_map(|set| spanning(case.edges.clone(), &set)).min().map(|tree| tree.0)
}

#[test]
fn costs_take_each_vertex_as_one_more_terminal() {
    for_seeds(800, |random| {
        let case = Listed { is_directed: false, ..Listed::random(random, 8, &COSTS) };
        let terminals = case.some_vertices(random, 6);
        let expected = (0..case.size).map(|v| cheapest(&case, &[&terminals[..], &[v]].concat()));
        let found = steiner_costs(&case.graph(|cost| cost), &terminals);
        assert_eq!(found, Vec::from_iter(expected), "{terminals:?} in {case:?}");
    });
}

/// The cost of these edges, which must be a tree that holds the terminals and has no other leaf.
fn tree_cost(case: &Listed, terminals: &[usize], edges: &[usize]) -> i64 {
    let edges = Vec::from_iter(edges.iter().map(|&edge| case.edges[edge]));
    let mut ends = Vec::from_iter(edges.iter().flat_map(|e| [e.0, e.1]));
    ends.extend(terminals.iter().chain(terminals));
    assert!(ends.iter().all(|v| ends.iter().filter(|&end| end == v).count() > 1), "{case:?}");
    ends.sort_unstable();
    ends.dedup();
    let (cost, count) = spanning(edges.clone(), &ends).unwrap();
    assert_eq!(count, edges.len(), "{case:?}");
    cost
}

#[test]
fn matches_the_best_spanning_tree_of_any_vertices() {
    for_seeds(2500, |random| {
        let costs = [COSTS[0], COSTS[1], COSTS[2], &[0]];
        let case = Listed { is_directed: false, ..Listed::random(random, 10, &costs) };
        let terminals = case.some_vertices(random, 7);
        let tree = steiner_tree(&case.graph(|cost| cost), &terminals);
        let found = tree.map(|tree| (tree.cost, tree_cost(&case, &terminals, &tree.edges)));
        let expected = cheapest(&case, &terminals);
        assert_eq!(found, expected.zip(expected), "{terminals:?} in {case:?}");
    });
}

#[test]
fn floats_are_right_up_to_rounding() {
    for_seeds(1200, |random| {
        let case = Listed { is_directed: false, ..Listed::random(random, 9, &ROUNDING) };
        let graph = case.graph(|cost| if cost == 0 { -0.0 } else { tenths(cost) });
        let terminals = case.some_vertices(random, 7);
        let (tree, expected) = (steiner_tree(&graph, &terminals), cheapest(&case, &terminals));
        assert_near(tree.as_ref().map(|tree| tree.cost), expected);
        assert_near(tree.map(|tree| tenths(tree_cost(&case, &terminals, &tree.edges))), expected);
        if let Some((&last, others)) = terminals.split_last() {
            assert_near(steiner_costs(&graph, others)[last], expected);
        }
    });
    let tree = steiner_tree(&Graph::undirected(2, [(0, 1, 3.0), (0, 1, -0.0)]), [0, 1]).unwrap();
    assert_eq!((tree.cost, tree.edges), (0.0, vec![1]));
    let graph = Graph::undirected(2, [(0, 1, f64::NEG_INFINITY)]);
    assert_panics("negative", || steiner_tree(&graph, [0, 1]));
}

#[test]
fn a_sum_past_its_type_joins_nothing() {
    let star = Graph::undirected(4, [(0, 3, 1 << 63), (1, 3, 1 << 62), (2, 3, 1_u64 << 62)]);
    assert_eq!(steiner_costs(&star, [0, 1]), [Some(3 << 62), Some(3 << 62), None, Some(3 << 62)]);
    assert_eq!(steiner_tree(&star, 0..3), None);
}

#[test]
fn refuses_what_is_past_its_limits() {
    let path = |size| Graph::undirected(size, (1..size).map(|v| (v - 1, v)));
    assert_eq!(steiner_tree(&path(30), (0..40).map(|at| at % 3 * 10)).unwrap().cost, 20);
    assert_panics("17 terminals are past the limit", || steiner_tree(&path(30), 0..17));
    assert_panics("17 terminals are past the limit", || steiner_costs(&path(30), 0..16));
    assert_panics("too many for 3000 vertices", || steiner_tree(&path(3000), 0..16));
    assert_panics("undirected", || steiner_tree(&Graph::directed(2, [(0, 1)]), [0, 1]));
    assert_panics("bellman_ford", || steiner_tree(&Graph::undirected(2, [(0, 1, -1)]), [0]));
}
