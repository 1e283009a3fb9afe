//! CSES 1707, Graph Girth: <https://cses.fi/problemset/task/1707>
//!
//! A search from a node finds the shortest cycle through it, which an edge between two branches of
//! the search closes. Every cycle has a back edge of a depth-first search, so it is enough to
//! search from one end of each back edge.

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
