//! CSES 1707, Graph Girth: <https://cses.fi/problemset/task/1707>
//!
//! A search from each node finds the shortest cycle whose least node that is: the first edge
//! between two of its branches closes it.

use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::shortest_cycle::shortest_cycle;

const MAX_NODES: usize = 25_000;
const MAX_EDGES: usize = 50_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_NODES), input.int(0..=MAX_EDGES));
    let graph = Graph::undirected(n, (0..m).map(|_| (input.index(n), input.index(n))));
    input.end();
    Output::stdout().line(shortest_cycle(&graph).map(|cycle| cycle.length));
}
