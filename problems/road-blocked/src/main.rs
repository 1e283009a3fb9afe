//! AtCoder ABC375 F, Road Blocked: <https://atcoder.jp/contests/abc375/tasks/abc375_f>
//!
//! Backwards in time, roads open. Floyd-Warshall runs once on the roads that never close. Each road
//! that opens then updates all distances in O(n²).

use shared::floyd_warshall::AllPairs;
use shared::input::Input;
use shared::output::Output;

const MAX_CITIES: usize = 1_000;
const MAX_ROADS: usize = 500_000;
const MAX_QUERIES: usize = 2_000_000;
const MAX_CLOSURES: usize = 3_000;
const MAX_LENGTH: i64 = 1_000_000_000;

/// Two cities and a length.
type Road = (usize, usize, i64);

/// Its numbers are narrow, as there may be millions of events.
enum Event {
    Closes { a: u32, b: u32, length: u32 },
    Asks { from: u32, to: u32 },
}

/// Takes each road that closes out of `roads`. To close a road a second time is no event.
fn read_events(
    input: &mut Input,
    query_count: usize,
    n: usize,
    roads: &mut [Option<Road>],
) -> Vec<Event> {
    let mut events = Vec::new();
    let mut closing_count = 0;
    for _ in 0..query_count {
        let is_question = input.int(1..=2) == 2;
        if is_question {
            events.push(Event::Asks { from: input.index(n) as u32, to: input.index(n) as u32 });
            continue;
        }
        closing_count += 1;
        if closing_count > MAX_CLOSURES {
            input.fail(format!("past the limit of {} closures", MAX_CLOSURES));
        }
        if let Some((a, b, length)) = roads[input.index(roads.len())].take() {
            events.push(Event::Closes { a: a as u32, b: b as u32, length: length as u32 });
        }
    }
    events
}

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_ROADS));
    let query_count = input.int(0..=MAX_QUERIES);
    let mut roads: Vec<_> = input.edges_with_costs(n, m, 1..=MAX_LENGTH).map(Some).collect();
    let events = read_events(&mut input, query_count, n, &mut roads);
    input.end();

    let mut routes = AllPairs::undirected(n, roads.into_iter().flatten());
    let mut answers = Vec::new();
    for event in events.into_iter().rev() {
        match event {
            Event::Closes { a, b, length } => {
                routes.add_edge(a as usize, b as usize, length.into());
            }
            Event::Asks { from, to } => {
                answers.push(routes.distance(from as usize, to as usize).finite().unwrap_or(-1));
            }
        }
    }
    let mut output = Output::stdout();
    for answer in answers.into_iter().rev() {
        output.line(answer);
    }
}
