use crate::listed::{tenths, Listed, COSTS};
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

#[test]
fn matches_the_best_spanning_tree_of_any_vertices() {
    for_seeds(2500, |random| {
        let case = Listed { is_directed: false, ..Listed::random(random, 10, &COSTS) };
        let terminals = case.some_vertices(random, 7);
        let expected = cheapest(&case, &terminals);

        let whole = steiner_tree(&case.graph(|cost| cost), &terminals).map(|t| (t.cost, t.edges));
        let real = steiner_tree(&case.graph(tenths), &terminals);
        for tree in [whole, real.map(|t| ((t.cost * 10.0).round() as i64, t.edges))] {
            assert_eq!(tree.as_ref().map(|tree| tree.0), expected, "{terminals:?} in {case:?}");
            if let Some((cost, edges)) = tree {
                let edges = Vec::from_iter(edges.iter().map(|&edge| case.edges[edge]));
                let mut ends =
                    Vec::from_iter(edges.iter().flat_map(|e| [e.0, e.1]).chain(terminals.clone()));
                ends.sort_unstable();
                ends.dedup();
                assert_eq!(spanning(edges.clone(), &ends), Some((cost, edges.len())), "{case:?}");
            }
        }
    });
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
