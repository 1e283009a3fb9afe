use crate::{case::Case, seeds::for_seeds};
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
fn reversed_turns_every_edge() {
    for_seeds(500, |random| {
        let case = Case::random(random, 12, &[0, 1, u32::MAX.into()]);
        let narrow = case.edges.iter().map(|&(from, to, cost)| (from, to, cost as u32));
        let reversed = Graph::new(case.size, narrow).reversed();
        assert_eq!(reversed.vertex_count(), case.size);
        for v in 0..case.size {
            let mut lists = [reversed.edges(v).collect(), case.reversed().edges()(&v)];
            lists.iter_mut().for_each(|list| list.sort_unstable());
            assert_eq!(lists[0], lists[1]);
        }
    });
}

#[test]
fn may_have_no_vertices() {
    assert_eq!(Graph::<u64>::new(0, []).reversed().vertex_count(), 0);
}

#[test]
#[should_panic(expected = "leaves the graph")]
fn refuses_an_edge_to_a_missing_vertex() {
    Graph::new(2, [(0, 2, 1_u32)]);
}
