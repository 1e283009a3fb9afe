//! Writes out every edge of every range, and goes over them all n times.

use shared::{input::Input, output::Output};

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, q, source): (usize, usize, usize) = input.read();
    let mut edges = Vec::new();
    for _ in 0..q {
        let (kind, planet, low): (u8, usize, usize) = input.read();
        let high = if kind == 1 { low } else { input.read() };
        let cost: i64 = input.read();
        for other in low..=high {
            edges.push(if kind == 3 { (other, planet, cost) } else { (planet, other, cost) });
        }
    }

    let mut best = vec![None; n + 1];
    best[source] = Some(0);
    for _ in 0..n {
        for &(from, to, cost) in &edges {
            best[to] = best[from].map(|sum| sum + cost).into_iter().chain(best[to]).min();
        }
    }
    output.words(best[1..].iter().map(|sum| sum.unwrap_or(-1)));
}
