//! Library Checker, Shortest Path: <https://judge.yosupo.jp/problem/shortest_path>
//!
//! Dijkstra on a packed graph, stopping at the target. A parent changes only for a strictly
//! shorter way, so the path repeats no vertex even where cycles cost nothing.

use shared::dijkstra::dijkstra;
use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::table::flat;

const MAX_VERTICES: usize = 5_000_000;
const MAX_EDGES: usize = 5_000_000;
const MAX_LENGTH: u32 = 1_000_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_VERTICES), input.int(0..=MAX_EDGES));
    let (source, target) = (input.int(0..n), input.int(0..n));
    let edges = (0..m).map(|_| (input.int(0..n), input.int(0..n), input.int(0..=MAX_LENGTH)));
    let graph = Graph::directed(n, edges);
    input.end();

    let search = dijkstra(flat(n), [source], |&v| graph.edges(v), |&v| v == target);
    let mut output = Output::stdout();
    match (search.distance(), search.path()) {
        (Some(length), Some(path)) => {
            output.line((length, path.len() - 1));
            for edge in path.windows(2) {
                output.line(edge);
            }
        }
        _ => output.line(-1),
    }
}
