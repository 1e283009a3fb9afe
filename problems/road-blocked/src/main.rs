//! AtCoder ABC375 F, Road Blocked: <https://atcoder.jp/contests/abc375/tasks/abc375_f>
//!
//! Backwards in time, roads open. Floyd-Warshall runs once on those that never close, and each
//! other one is added to its distances.

use shared::floyd_warshall::AllPairs;
use shared::input::Input;
use shared::output::Output;

const MAX_CITIES: usize = 1_000;
const MAX_ROADS: usize = 500_000;
const MAX_QUERIES: usize = 2_000_000;
const MAX_CLOSURES: usize = 3_000;
const MAX_LENGTH: i64 = 1_000_000_000;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_ROADS));
    let queries = input.int(0..=MAX_QUERIES);
    let road = |_| Some((input.index(n), input.index(n), input.int(1..=MAX_LENGTH)));
    let mut roads: Vec<_> = (0..m).map(road).collect();
    // Each closure stands with the number of the questions before it.
    let (mut closures, mut questions) = (vec![(0, None)], Vec::new());
    for _ in 0..queries {
        if input.int(1..=2) == 2 {
            questions.push((input.index(n) as u16, input.index(n) as u16));
        } else if closures.len() > MAX_CLOSURES {
            input.fail(format!("past the limit of {} closures", MAX_CLOSURES));
        } else {
            closures.push((questions.len(), roads[input.index(m)].take()));
        }
    }
    input.end();

    let mut routes = AllPairs::undirected(n, roads.into_iter().flatten());
    let mut answers = Vec::with_capacity(questions.len());
    for (asked, road) in closures.into_iter().rev() {
        let later = questions.drain(asked..).rev();
        answers
            .extend(later.map(|(x, y)| routes.distance(x.into(), y.into()).finite().unwrap_or(-1)));
        road.into_iter().for_each(|(a, b, length)| routes.add_edge(a, b, length));
    }
    answers.iter().rev().for_each(|answer| output.line(answer));
}
