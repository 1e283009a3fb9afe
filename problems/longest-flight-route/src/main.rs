//! CSES 1680, Longest Flight Route: <https://cses.fi/problemset/task/1680>
//!
//! The flights make no cycle, so one pass in topological order finds the longest route to each city.

use shared::dag::dag_longest_paths;
use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;

const MAX_CITIES: usize = 1_000_000;
const MAX_FLIGHTS: usize = 2_000_000;

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_FLIGHTS));
    let graph = Graph::directed(n, input.edges(n, m));
    input.end();

    let tree = match dag_longest_paths(&graph, [0]) {
        Ok(tree) => tree,
        Err(cycle) => {
            input.fail(format!("the flights make a cycle through city {}", cycle.vertices[0] + 1))
        }
    };
    match tree.path(n - 1) {
        Some(route) => {
            output.line(route.len());
            output.indices(route);
        }
        None => output.line("IMPOSSIBLE"),
    }
}
