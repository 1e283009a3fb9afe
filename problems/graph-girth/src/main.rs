//! CSES 1707, Graph Girth: <https://cses.fi/problemset/task/1707>
//!
//! A search from a node finds the shortest cycle through it: the first edge between two of its
//! branches closes that. Only the nodes where a depth-first search closed a cycle need one.

use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::shortest_cycle::shortest_cycle;

const MAX_NODES: usize = 25_000;
const MAX_EDGES: usize = 50_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_NODES), input.int(0..=MAX_EDGES));
    let graph = Graph::undirected(n, input.edges(n, m));
    input.end();
    Output::stdout().line(shortest_cycle(&graph).map(|cycle| cycle.length));
}
