//! CSES 1672, Shortest Routes II: <https://cses.fi/problemset/task/1672>
//!
//! Few cities and many questions, so Floyd-Warshall finds all distances first. Roads run both
//! ways, which halves the matrix.

use shared::floyd_warshall::AllPairs;
use shared::input::Input;
use shared::output::Output;

const MAX_CITIES: usize = 1_600;
const MAX_ROADS: usize = MAX_CITIES * MAX_CITIES;
const MAX_QUERIES: usize = 1_000_000;
const MAX_LENGTH: i64 = 1_000_000_000;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_ROADS));
    let queries = input.int(0..=MAX_QUERIES);
    let routes = AllPairs::undirected(n, input.edges_with_costs(n, m, 0..=MAX_LENGTH));

    let answer = |_| routes.distance(input.index(n), input.index(n)).finite().unwrap_or(-1);
    let answers: Vec<i64> = (0..queries).map(answer).collect();
    input.end();
    answers.iter().for_each(|answer| output.line(answer));
}
