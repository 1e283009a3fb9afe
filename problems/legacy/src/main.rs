//! Codeforces 786B, Legacy: <https://codeforces.com/problemset/problem/786/B>
//!
//! A plan stands for up to n edges, so it stays whole: Dijkstra takes it from the first of its
//! planets to settle, and then settles all of its targets at once.

use shared::input::Input;
use shared::output::Output;
use shared::range_paths::range_paths;
use shared::ranges::Ranges;

const MAX_PLANETS: usize = 1_000_000;
const MAX_PLANS: usize = 1_000_000;
const MAX_PRICE: u32 = 1_000_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, q) = (input.int(1..=MAX_PLANETS), input.int(0..=MAX_PLANS));
    let (earth, mut plans) = (input.index(n), Ranges::new(n));
    for _ in 0..q {
        let (kind, planet, first) = (input.int(1..=3), input.index(n), input.index(n));
        let end = if kind == 1 { first + 1 } else { input.int(first + 1..=n) };
        let price = input.int(0..=MAX_PRICE);
        match kind {
            3 => plans.add(first..end, planet, price),
            _ => plans.add(planet, first..end, price),
        }
    }
    input.end();
    Output::stdout().words(range_paths(&plans, [earth]).distances());
}
