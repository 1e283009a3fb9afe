//! Tries every route.

use shared::{input::Input, output::Output};

fn longest(flights: &[(usize, usize)], from: usize, last: usize) -> Option<Vec<usize>> {
    if from == last {
        return Some(vec![last]);
    }
    let onward = flights.iter().filter(|flight| flight.0 == from);
    let rest = onward.filter_map(|flight| longest(flights, flight.1, last)).max_by_key(Vec::len)?;
    Some([vec![from], rest].concat())
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m): (usize, usize) = input.read();
    match longest(&input.vec(m), 1, n) {
        Some(route) => {
            output.line(route.len());
            output.line(route);
        }
        None => output.line("IMPOSSIBLE"),
    }
}
