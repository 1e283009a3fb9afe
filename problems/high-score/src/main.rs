//! CSES 1673, High Score: <https://cses.fi/problemset/task/1673>
//!
//! With the scores negated, the best walk is a shortest one. The score has no bound exactly if a
//! walk from the first room to the last can pass a negative cycle. Bellman-Ford then gives the last
//! room the distance `Unbounded`.

use shared::bellman_ford::{bellman_ford, Distance};
use shared::graph::Graph;
use shared::input::Input;

const MAX_ROOMS: usize = 25_000;
const MAX_TUNNELS: usize = 50_000;
const MAX_SCORE: i64 = 1_000_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_ROOMS), input.int(0..=MAX_TUNNELS));
    let tunnels = input.edges_with_costs(n, m, -MAX_SCORE..=MAX_SCORE);
    let graph = Graph::directed(n, tunnels.map(|(from, to, score)| (from, to, -score)));
    input.end();

    match bellman_ford(n, [0], |&room| graph.labelled(room)).distance_to(&(n - 1)) {
        Distance::Finite(loss) => println!("{}", -loss),
        Distance::Unbounded => println!("-1"),
        Distance::Unreachable => input.fail("no walk leads from the first room to the last"),
    }
}
