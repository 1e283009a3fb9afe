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
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_ROADS));
    let queries = input.int(0..=MAX_QUERIES);
    let routes = AllPairs::undirected(n, input.edges_with_costs(n, m, 0..=MAX_LENGTH));

    let mut answers = Vec::with_capacity(queries);
    for _ in 0..queries {
        let (from, to) = (input.index(n), input.index(n));
        answers.push(routes.distance(from, to).finite().unwrap_or(-1));
    }
    // Bad input gets no answers at all, so they wait for this check.
    input.end();
    for answer in answers {
        output.line(answer);
    }
}
