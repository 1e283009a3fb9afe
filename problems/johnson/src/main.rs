//! Luogu P5905, Johnson: <https://www.luogu.com.cn/problem/P5905>
//!
//! Too many vertices for Floyd-Warshall, but few edges. Potentials make the costs not negative, and
//! each row of distances is summed up and dropped before the next.

use shared::graph::Graph;
use shared::input::Input;
use shared::johnson::Johnson;

const MAX_VERTICES: usize = 10_000;
const MAX_EDGES: usize = 60_000;
const MAX_COST: i32 = 1_000_000;
const NO_WAY: i64 = 1_000_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_VERTICES), input.int(0..=MAX_EDGES));
    let graph = Graph::directed(n, input.edges_with_costs(n, m, -MAX_COST..=MAX_COST));
    input.end();

    let weighted = |(distance, j): (Option<i64>, i64)| j * distance.unwrap_or(NO_WAY);
    let checksum = |distances: Vec<_>| distances.into_iter().zip(1..).map(weighted).sum::<i64>();
    let answers = match Johnson::new(&graph) {
        Ok(johnson) => johnson.rows().map(checksum).collect(),
        Err(_) => vec![-1],
    };
    print!("{}", answers.iter().map(|answer| answer.to_string() + "\n").collect::<String>());
}
