//! Codeforces 786B, Legacy: <https://codeforces.com/problemset/problem/786/B>
//!
//! A plan stands for up to n edges, too many to list. So Dijkstra queues the plan itself when the
//! first of its source planets settles. When the plan pops, all its remaining targets settle at
//! once.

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
    let earth = input.index(n);
    let mut plans = Ranges::new(n);
    for _ in 0..q {
        // Kind 1 leads to one planet, kind 2 to a range, and kind 3 from a range.
        let kind = input.int(1..=3);
        let planet = input.index(n);
        let first = input.index(n);
        let end = if kind == 1 { first + 1 } else { input.int(first + 1..=n) };
        let price = input.int(0..=MAX_PRICE);
        if kind == 3 {
            plans.add(first..end, planet, price);
        } else {
            plans.add(planet, first..end, price);
        }
    }
    input.end();
    Output::stdout().words(range_paths(&plans, [earth]).distances());
}
