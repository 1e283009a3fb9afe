use crate::{case::Case, child::assert_panics, listed::Listed, seeds::for_seeds};
use shared::graph::Graph;

#[test]
fn keeps_the_edges_of_each_vertex_in_order() {
    for_seeds(500, |random| {
        let case = Case::with_any_costs(random, 12);
        let graph = case.graph();
        assert_eq!(graph.vertex_count(), case.size);
        for v in 0..case.size {
            assert_eq!(Vec::from_iter(graph.edges(v)), case.edges()(&v));
        }
    });
}

#[test]
fn reversed_is_the_graph_of_the_reversed_list() {
    for_seeds(500, |random| {
        let case = Case::random(random, 12, &[0, 1, u32::MAX.into()]);
        let narrow = case.edges.iter().map(|&(from, to, cost)| (from, to, cost as u32));
        let reversed = Graph::directed(case.size, narrow).reversed();
        assert_eq!(reversed.vertex_count(), case.size);
        for v in 0..case.size {
            assert_eq!(Vec::from_iter(reversed.edges(v)), case.reversed().edges()(&v));
        }
    });
}

#[test]
fn may_have_no_vertices() {
    assert_eq!(Graph::directed(0, [(0, 0, 0); 0]).reversed().vertex_count(), 0);
}

#[test]
#[should_panic(expected = "leaves the graph")]
fn refuses_an_edge_to_a_missing_vertex() {
    Graph::directed(2, [(0, 2, 1_u32)]);
}

#[test]
fn an_undirected_edge_stands_both_ways_with_its_label_or_none() {
    for_seeds(300, |random| {
        let case = Case::random(random, 8, &[1, 2, 3]);
        let edges = case.edges.iter().enumerate().map(|(at, e)| (e.0, e.1, (at, -(e.2 as f64))));
        let graph = Graph::undirected(case.size, edges.clone());
        let pairs = case.edges.iter().map(|edge| (edge.0, edge.1));
        let (one_way, both) =
            (Graph::directed(case.size, pairs.clone()), Graph::undirected(case.size, pairs));
        for v in 0..case.size {
            let turned = edges.clone().flat_map(|(a, b, label)| [(a, b, label), (b, a, label)]);
            let expected = Vec::from_iter(turned.filter(|e| e.0 == v).map(|e| (e.1, e.2)));
            assert_eq!(Vec::from_iter(graph.labelled(v)), expected);
            assert!(both.neighbours(v).eq(expected.iter().map(|edge| edge.0)));
            assert!(one_way.neighbours(v).eq(case.neighbours()(&v)));
        }
    });
}

#[test]
fn edges_keep_their_numbers_when_borrowed_or_reversed() {
    for_seeds(100, |random| {
        let case = Case::random(random, 8, &[1, 2, 3]);
        let graph = Graph::undirected(case.size, &case.edges);
        assert!((0..case.edges.len()).map(|at| graph.edge(at)).eq(case.edges.clone()));
        assert!(graph.reversed().all_edges().eq(case.reversed().edges));
    });
    let pairs = vec![(1, 0)];
    assert_eq!(Graph::directed(2, &pairs).edge(0), (1, 0, ()));
}

#[test]
fn edges_takes_any_whole_cost_that_is_not_negative() {
    assert!(Graph::directed(2, [(0, 1, usize::MAX)]).edges(0).eq([(1, usize::MAX as u64)]));
    assert!(Graph::directed(2, [(0, 1, 7_i64)]).edges(0).eq([(1, 7)]));
    assert_panics("negative", || Graph::directed(2, [(0, 1, -1)]).edges(0).next());
}

#[test]
fn numbered_edges_gives_each_direction_of_each_edge_with_its_number() {
    for_seeds(300, |random| {
        let case = Listed::random(random, 8, &[&[1, 2, 3]]);
        let graph = case.graph(|cost| cost);
        for v in 0..case.size {
            let mut expected = vec![];
            for (number, &(a, b, cost)) in case.edges.iter().enumerate() {
                expected.extend((a == v).then_some((number, b, cost)));
                expected.extend((b == v && !case.is_directed).then_some((number, a, cost)));
            }
            assert_eq!(Vec::from_iter(graph.numbered_edges(v)), expected);
        }
    });
}
