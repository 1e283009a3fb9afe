use crate::graph::Graph;

pub fn edge_count(graph: &Graph) -> usize {
    (0..graph.vertex_count()).map(|v| graph.edges(v).count()).sum()
}
