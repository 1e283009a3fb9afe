//! Luogu P5905, Johnson: <https://www.luogu.com.cn/problem/P5905>
//!
//! Too many vertices for Floyd-Warshall, but few edges. Potentials make the costs not negative, and
//! each row of distances is summed up and dropped before the next.

use shared::graph::Graph;
use shared::input::Input;
use shared::johnson::Johnson;
use shared::output::Output;

const MAX_VERTICES: usize = 10_000;
const MAX_EDGES: usize = 60_000;
const MAX_COST: i32 = 1_000_000;
const NO_WAY: i64 = 1_000_000_000;

/// The sum of each distance times the number of its vertex, counted from 1.
fn checksum(distances: Vec<Option<i64>>) -> i64 {
    (1..).zip(distances).map(|(vertex, distance)| vertex * distance.unwrap_or(NO_WAY)).sum()
}

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_VERTICES), input.int(0..=MAX_EDGES));
    let graph = Graph::directed(n, input.edges_with_costs(n, m, -MAX_COST..=MAX_COST));
    input.end();

    let mut output = Output::stdout();
    match Johnson::new(&graph) {
        Ok(johnson) => {
            for distances in johnson.rows() {
                output.line(checksum(distances));
            }
        }
        Err(_negative_cycle) => output.line(-1),
    }
}
