//! CSES 3303, Nearest Shops: <https://cses.fi/problemset/task/3303>
//!
//! One BFS from all shops gives each city its nearest. A shop's way to the next one leaves its own
//! region by some road, so those roads hold the answers for the shops themselves.

use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::shortest_paths::shortest_paths;

const MAX_CITIES: usize = 1_000_000;
const MAX_ROADS: usize = 2_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_ROADS));
    let shops: Vec<usize> = (0..input.int(0..=n)).map(|_| input.index(n)).collect();
    let graph = Graph::undirected(n, input.edges(n, m));
    input.end();

    let tree = shortest_paths(&graph, &shops);
    let mut answers: Vec<_> = tree.distances().map(|steps| steps.filter(|&s| s > 0)).collect();
    let nearest = |city| tree.source(city).zip(tree.distance(city));
    for (a, b) in graph.all_edges().filter_map(|(a, b, ())| nearest(a).zip(nearest(b))) {
        if a.0 != b.0 {
            let steps = a.1 + 1 + b.1;
            for shop in [a.0, b.0] {
                answers[shop] = Some(answers[shop].unwrap_or(steps).min(steps));
            }
        }
    }
    Output::stdout().words(answers);
}
