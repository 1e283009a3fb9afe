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

/// Its numbers are narrow, as there may be millions of events.
enum Event {
    Closes { road: u32 },
    Asks { from: u16, to: u16 },
}

/// The events, and for each of the `m` roads whether it ever closes.
fn read_events(
    input: &mut Input,
    query_count: usize,
    n: usize,
    m: usize,
) -> (Vec<Event>, Vec<bool>) {
    let mut events = Vec::with_capacity(query_count);
    let mut is_closed = vec![false; m];
    let mut closure_count = 0;
    for _ in 0..query_count {
        let is_question = input.int(1..=2) == 2;
        if is_question {
            events.push(Event::Asks { from: input.index(n) as u16, to: input.index(n) as u16 });
            continue;
        }
        closure_count += 1;
        if closure_count > MAX_CLOSURES {
            input.fail(format!("past the limit of {} closures", MAX_CLOSURES));
        }
        let road = input.index(m);
        if !is_closed[road] {
            is_closed[road] = true;
            events.push(Event::Closes { road: road as u32 });
        }
    }
    (events, is_closed)
}

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_ROADS));
    let query_count = input.int(0..=MAX_QUERIES);
    let roads: Vec<_> = input.edges_with_costs(n, m, 1..=MAX_LENGTH).collect();
    let (events, is_closed) = read_events(&mut input, query_count, n, m);
    input.end();

    let never_closed = (0..m).filter(|&road| !is_closed[road]).map(|road| roads[road]);
    let mut routes = AllPairs::undirected(n, never_closed);
    let mut answers = Vec::with_capacity(events.len());
    for event in events.into_iter().rev() {
        match event {
            Event::Closes { road } => {
                let (a, b, length) = roads[road as usize];
                routes.add_edge(a, b, length);
            }
            Event::Asks { from, to } => {
                answers.push(routes.distance(from.into(), to.into()).finite().unwrap_or(-1));
            }
        }
    }
    let mut output = Output::stdout();
    for answer in answers.into_iter().rev() {
        output.line(answer);
    }
}
