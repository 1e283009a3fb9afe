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
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let (n, m) = (input.int(1..=MAX_NODES), input.int(0..=MAX_EDGES));
    let graph = Graph::directed(n, input.edges_with_costs(n, m, -MAX_LENGTH..=MAX_LENGTH));
    input.end();

    match bellman_ford(n, 0..n, |&node| graph.labelled(node)).negative_cycle() {
        Some(cycle) => {
            output.line("YES");
            output.indices(cycle);
        }
        None => output.line("NO"),
    }
}
