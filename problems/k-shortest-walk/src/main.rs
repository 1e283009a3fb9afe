//! Library Checker, K-Shortest Walk: <https://judge.yosupo.jp/problem/k_shortest_walk>
//!
//! Eppstein's method: a walk is its list of detours from the tree of shortest paths. Persistent
//! heaps of detours give each next walk in logarithmic time, however many edges it has.

use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::shortest_walks::ShortestWalks;

// The K-th walk has under (K + 1) * N edges, so within these limits its length fits 64 bits.
const MAX_VERTICES: usize = 3_000_000;
const MAX_EDGES: usize = 3_000_000;
const MAX_LENGTH: u32 = 10_000_000;
const MAX_K: usize = 600_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_VERTICES), input.int(0..=MAX_EDGES));
    let (source, target) = (input.int(0..n), input.int(0..n));
    let k = input.int(1..=MAX_K);
    let edges = (0..m).map(|_| (input.int(0..n), input.int(0..n), input.int(0..=MAX_LENGTH)));
    let graph = Graph::directed(n, edges);
    input.end();

    let mut walks = ShortestWalks::new(&graph, source, target);
    let mut output = Output::stdout();
    for _ in 0..k {
        output.line(walks.next());
    }
}
