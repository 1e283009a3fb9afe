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
    let shop_count = input.int(0..=n);
    let shops: Vec<usize> = (0..shop_count).map(|_| input.index(n)).collect();
    let graph = Graph::undirected(n, input.edges(n, m));
    input.end();

    let tree = shortest_paths(&graph, &shops);
    // A shop does not count for its own city.
    let mut answers: Vec<_> = tree.distances().map(|steps| steps.filter(|&s| s > 0)).collect();
    let nearest = |city| Some((tree.source(city)?, tree.distance(city)?));
    for (a, b, ()) in graph.all_edges() {
        if let (Some((shop_a, steps_a)), Some((shop_b, steps_b))) = (nearest(a), nearest(b)) {
            if shop_a == shop_b {
                continue;
            }
            let steps = steps_a + 1 + steps_b;
            for shop in [shop_a, shop_b] {
                answers[shop] = Some(answers[shop].map_or(steps, |best| best.min(steps)));
            }
        }
    }
    Output::stdout().words(answers);
}
