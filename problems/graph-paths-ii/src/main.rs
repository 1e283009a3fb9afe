//! CSES 1724, Graph Paths II: <https://cses.fi/problemset/task/1724>
//!
//! With `min` for the sum and `+` for the product, the k-th power of the matrix of edges holds the
//! shortest walks of k edges. Repeated squaring reaches that power in about log2(k) steps.

use shared::graph::Graph;
use shared::input::Input;
use shared::k_edges::exactly_k_edges;
use shared::output::Output;

const MAX_NODES: usize = 320;
const MAX_EDGES: usize = MAX_NODES * MAX_NODES;
const MAX_WEIGHT: u32 = 1_000_000_000;
const MAX_K: u64 = 1_000_000_000_000_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_NODES), input.int(0..=MAX_EDGES));
    let k = input.int(0..=MAX_K);
    let graph = Graph::directed(n, input.edges_with_costs(n, m, 0..=MAX_WEIGHT));
    input.end();

    let from_first = &exactly_k_edges(&graph, [0], k)[0];
    Output::stdout().line(from_first[n - 1]);
}
