//! A user's own snippet, in one file.

use super::{dijkstra::dijkstra, graph::Graph, table::flat};

#[macro_export]
macro_rules! twice {
    ($value:expr) => {
        2 * $value
    };
}

pub fn shortest(graph: &Graph, to: usize) -> u64 {
    let search = dijkstra(flat(graph.vertex_count()), [0], |&v| graph.edges(v), |&v| v == to);
    search.distance().unwrap()
}
