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

/// A road that closes after so many questions. It is `None` if it was closed already.
struct Closure {
    questions_before: usize,
    road: Option<(usize, usize, i64)>,
}

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_ROADS));
    let queries = input.int(0..=MAX_QUERIES);
    let mut roads: Vec<_> = input.edges_with_costs(n, m, 1..=MAX_LENGTH).map(Some).collect();
    let mut closures = Vec::new();
    let mut questions = Vec::new();
    for _ in 0..queries {
        let is_question = input.int(1..=2) == 2;
        if is_question {
            questions.push((input.index(n) as u16, input.index(n) as u16));
            continue;
        }
        if closures.len() == MAX_CLOSURES {
            input.fail(format!("past the limit of {} closures", MAX_CLOSURES));
        }
        let road = roads[input.index(m)].take();
        closures.push(Closure { questions_before: questions.len(), road });
    }
    input.end();

    let mut routes = AllPairs::undirected(n, roads.into_iter().flatten());
    let mut answers = vec![0; questions.len()];
    for (number, &(x, y)) in questions.iter().enumerate().rev() {
        while closures.last().map_or(false, |closure| closure.questions_before > number) {
            if let Some(Closure { road: Some((a, b, length)), .. }) = closures.pop() {
                routes.add_edge(a, b, length);
            }
        }
        answers[number] = routes.distance(x.into(), y.into()).finite().unwrap_or(-1);
    }
    let mut output = Output::stdout();
    for answer in answers {
        output.line(answer);
    }
}
