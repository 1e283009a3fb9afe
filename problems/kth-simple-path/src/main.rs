//! Luogu P4467, K-th Shortest Path: <https://www.luogu.com.cn/problem/P4467>
//!
//! Yen's method lists the paths that repeat no vertex, by length and then by their vertices. The
//! usual A* over whole paths can take exponential time, as its estimate counts on vertices that the
//! path has already used.

use shared::graph::Graph;
use shared::input::Input;
use shared::simple_paths::simple_paths;

const MAX_VERTICES: usize = 160;
const MAX_EDGES: usize = MAX_VERTICES * MAX_VERTICES;
const MAX_LENGTH: u32 = 1_000_000_000;
const MAX_K: usize = 2_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_VERTICES), input.int(0..=MAX_EDGES));
    let k = input.int(1..=MAX_K);
    let (source, target) = (input.index(n), input.index(n));
    let graph = Graph::directed(n, input.edges_with_costs(n, m, 0..=MAX_LENGTH));
    input.end();

    match simple_paths(&graph, source, target).nth(k - 1) {
        Some(path) => {
            let names: Vec<_> = path.vertices.iter().map(|v| (v + 1).to_string()).collect();
            println!("{}", names.join("-"));
        }
        None => println!("No"),
    }
}
