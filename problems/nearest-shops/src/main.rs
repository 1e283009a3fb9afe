//! CSES 3303, Nearest Shops: <https://cses.fi/problemset/task/3303>
//!
//! One BFS from all shops gives each city its nearest, and so parts the cities into regions. A
//! shop's own city needs another shop. The way there takes a road between two regions, so try each
//! such road.

use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::shortest_paths::{shortest_paths, PathTree};

const MAX_CITIES: usize = 1_000_000;
const MAX_ROADS: usize = 2_000_000;

/// If the road from `a` to `b` joins two regions, their shops and the steps between those by it.
fn way_between_shops(tree: &PathTree<u64>, a: usize, b: usize) -> Option<([usize; 2], u64)> {
    let (shop_a, shop_b) = (tree.source(a)?, tree.source(b)?);
    if shop_a == shop_b {
        return None;
    }
    Some(([shop_a, shop_b], tree.distance(a)? + 1 + tree.distance(b)?))
}

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_ROADS));
    let shop_count = input.int(0..=n);
    let shops: Vec<usize> = (0..shop_count).map(|_| input.index(n)).collect();
    let graph = Graph::undirected(n, input.edges(n, m));
    input.end();

    let tree = shortest_paths(&graph, &shops);
    // A shop does not count for its own city.
    let mut answers: Vec<_> = tree.distances().map(|steps| steps.filter(|&s| s > 0)).collect();
    for (a, b, ()) in graph.all_edges() {
        if let Some((ends, steps)) = way_between_shops(&tree, a, b) {
            for shop in ends {
                answers[shop] = Some(answers[shop].map_or(steps, |best| best.min(steps)));
            }
        }
    }
    Output::stdout().words(answers);
}
