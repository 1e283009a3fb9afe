//! CSES 1197, Cycle Finding: <https://cses.fi/problemset/task/1197>
//!
//! Bellman-Ford from all nodes at once, as the cycle may lie anywhere. A node that improves by a
//! way through itself closes a negative cycle in the tree of paths.

use shared::bellman_ford::bellman_ford;
use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;

const MAX_NODES: usize = 25_000;
const MAX_EDGES: usize = 50_000;
const MAX_LENGTH: i64 = 1_000_000_000;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m) = (input.int(1..=MAX_NODES), input.int(0..=MAX_EDGES));
    let edge = |_| (input.index(n), input.index(n), input.int(-MAX_LENGTH..=MAX_LENGTH));
    let graph = Graph::directed(n, (0..m).map(edge));
    input.end();

    match bellman_ford(n, 0..n, |&node| graph.labelled(node)).negative_cycle() {
        Some(cycle) => {
            output.line("YES");
            output.words(cycle.iter().map(|node| node + 1));
        }
        None => output.line("NO"),
    }
}
