//! AtCoder ABC252 E, Road Reduction: <https://atcoder.jp/contests/abc252/tasks/abc252_e>
//!
//! A tree of shortest paths keeps every distance from city 1, so keep the road into each city.

use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::shortest_paths::shortest_paths;

const MAX_CITIES: usize = 2_000_000;
const MAX_ROADS: usize = 2_000_000;
const MAX_LENGTH: u32 = 1_000_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_ROADS));
    let roads = input.edges_with_costs(n, m, 0..=MAX_LENGTH);
    let tree = shortest_paths(&Graph::undirected(n, roads), [0]);
    input.end();
    if tree.order().len() < n {
        input.fail("the roads must join all cities");
    }
    Output::stdout().indices((1..n).filter_map(|city| tree.edge(city)));
}
