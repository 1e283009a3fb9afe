//! Shapes of input that could make the snippets for negative costs and all pairs slow.

use crate::timing::{in_dijkstras, shuffled, SIZE};
use shared::{graph::Graph, random::Random, shortest_paths::shortest_paths};

pub fn show(random: &mut Random) {
    let (chain, names) = shuffled(random, SIZE, (1..SIZE).map(|v| (v - 1, v, 1_u64)));
    let graph = Graph::directed(SIZE, chain);
    let tree = in_dijkstras("shortest_paths: a chain", || shortest_paths(&graph, [names[0]]));
    assert_eq!(tree.distance(names[SIZE - 1]), Some(SIZE as u64 - 1));
}
