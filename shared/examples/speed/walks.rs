//! Shapes of input that could make the snippets for walks, cycles and trees slow.

use crate::timing::{in_dijkstras, shuffled, SIZE};
use shared::{graph::Graph, kth_walk::kth_walk, random::Random};
use shared::{shortest_cycle::shortest_cycle, simple_paths::simple_paths};

type Edges = Vec<(usize, usize, u64)>;

fn ring() -> Edges {
    (0..SIZE).map(|v| (v, (v + 1) % SIZE, 1)).collect()
}

fn star(cost: u64) -> Edges {
    (0..SIZE).map(|v| (v, SIZE, cost)).collect()
}

fn cycles(random: &mut Random) {
    let show = |shape: &str, graph: Graph, length: Option<usize>| {
        let cycle = in_dijkstras(&format!("shortest_cycle: {shape}"), || shortest_cycle(&graph));
        assert_eq!(cycle.map(|cycle| cycle.length as usize), length, "{shape}");
    };
    show("a ring", Graph::undirected(SIZE, ring()), Some(SIZE));
    let mixed = shuffled(random, SIZE, ring()).0;
    show("a shuffled ring", Graph::undirected(SIZE, &mixed), Some(SIZE));
    show("a shuffled directed ring", Graph::directed(SIZE, &mixed), Some(SIZE));
    show("a star whose centre is last", Graph::undirected(SIZE + 1, star(1)), None);
    show("a wheel", Graph::undirected(SIZE + 1, [ring(), star(1)].concat()), Some(3));
    let mut chain = |other: fn(usize) -> (usize, usize, u64)| {
        shuffled(random, SIZE, (1..SIZE).flat_map(|v| [(v - 1, v, 1), other(v)])).0
    };
    let (returning, doubled) = (chain(|v| (v, 0, 1_000_000)), chain(|v| (v - 1, v, 1_000_000)));
    show(
        "a chain with costly ways to its start",
        Graph::directed(SIZE, returning),
        Some(1_000_001),
    );
    show(
        "a chain with a costly twin of each edge",
        Graph::undirected(SIZE, doubled),
        Some(1_000_001),
    );
    let forward = (1..SIZE).flat_map(|v| [(v - 1, v, 1), (random.below(v), v, 1)]);
    show("a directed graph with no cycle", Graph::directed(SIZE, forward), None);
}

fn paths(random: &mut Random) {
    let hub = Graph::undirected(SIZE + 1, star(0));
    let first = || simple_paths(&hub, 0, SIZE - 1).next().unwrap().vertices;
    let first = in_dijkstras("simple_paths: the first, past a hub's free dead ends", first);
    assert_eq!(first, [0, SIZE, SIZE - 1]);
    let (edges, names) = shuffled(random, SIZE, ring());
    let graph = Graph::undirected(SIZE, edges);
    let all = || simple_paths(&graph, names[0], names[SIZE / 2]).count();
    assert_eq!(in_dijkstras("simple_paths: all around a shuffled ring", all), 2);
    let graph = Graph::directed(SIZE, ring());
    let length =
        in_dijkstras("kth_walk: 10,000 times around a ring", || kth_walk(&graph, 0, 0, 10_001));
    assert_eq!(length, Some(10_000 * SIZE as u64));
}

pub fn show(random: &mut Random) {
    cycles(random);
    paths(random);
}
