//! Library Checker, Minimum Steiner Tree: <https://judge.yosupo.jp/problem/minimum_steiner_tree>
//!
//! The terminals are few, so a table holds the cheapest tree for each set of them and each vertex.

use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::steiner_tree::{steiner_tree, MOST_TERMINALS};

const MAX_VERTICES: usize = 1_000;
const MAX_EDGES: usize = 10_000;
const MAX_WEIGHT: u32 = 1_000_000_000;

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let (n, m) = (input.int(1..=MAX_VERTICES), input.int(0..=MAX_EDGES));
    let edges = (0..m).map(|_| (input.int(0..n), input.int(0..n), input.int(0..=MAX_WEIGHT)));
    let graph = Graph::undirected(n, edges);
    let terminal_count = input.int(1..=MOST_TERMINALS);
    let terminals: Vec<_> = (0..terminal_count).map(|_| input.int(0..n)).collect();
    input.end();

    let tree = input.valid(steiner_tree(&graph, &terminals).ok_or("no edges join the terminals"));
    output.line((tree.cost, tree.edges.len()));
    output.line(tree.edges);
}
