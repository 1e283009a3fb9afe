//! AcWing 178, K-th Shortest Path: <https://www.acwing.com/problem/content/180/>
//!
//! Dijkstra from the target on the reversed graph gives A* an exact heuristic, so A* meets the
//! walks in order of length. Keeping only the K best candidates bounds its memory.

use shared::graph::Graph;
use shared::input::Input;
use shared::kth_walk::kth_walk;

const MAX_VERTICES: usize = 10_000;
const MAX_EDGES: usize = 1_000_000;
const MAX_LENGTH: u32 = 1_000_000_000;
const MAX_K: usize = 10_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_VERTICES), input.int(0..=MAX_EDGES));
    let edges = (0..m).map(|_| (input.index(n), input.index(n), input.int(0..=MAX_LENGTH)));
    let graph = Graph::directed(n, edges);
    let (source, target) = (input.index(n), input.index(n));
    let k = input.int(1..=MAX_K);
    input.end();

    // The snippet counts the empty walk, and this judge does not.
    match kth_walk(&graph, source, target, k + usize::from(source == target)) {
        Some(length) => println!("{}", length),
        None => println!("-1"),
    }
}
