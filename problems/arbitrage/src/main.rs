//! Kattis, Arbitrage?: <https://open.kattis.com/problems/arbitrage>
//!
//! With the negated logarithm of each rate as its cost, a cycle that gains is a negative one. The
//! logarithms are rounded, so only a gain above a tolerance counts.

use shared::graph::Graph;
use shared::input::Input;
use shared::signed_paths::real_signed_paths;
use std::collections::HashMap;

const MAX_CURRENCIES: usize = 700;
const MAX_UNITS: u32 = 100;
/// Far above the error of a logarithm, which is about 1e-16, even on a cycle of all currencies.
const TOLERANCE: f64 = 1e-10;

fn read_trade(input: &mut Input, codes: &HashMap<String, usize>) -> (usize, usize, f64) {
    let [from, to] = [(); 2].map(|_| {
        let code = input.word();
        *codes.get(&code).unwrap_or_else(|| input.fail(format!("{:.40} is no currency here", code)))
    });
    let rate = input.word();
    let units = |text: &str| text.parse().ok().filter(|units| (1..=MAX_UNITS).contains(units));
    match rate.split_once(':').and_then(|(given, got)| units(given).zip(units(got))) {
        Some((given, got)) => (from, to, (f64::from(given) / f64::from(got)).ln()),
        None => input.fail(format!("expected A:B from 1 to {}, found {:.40}", MAX_UNITS, rate)),
    }
}

fn main() {
    let (mut input, mut verdicts) = (Input::stdin(), String::new());
    while let count @ 1.. = input.int(0..=MAX_CURRENCIES) {
        let codes: HashMap<String, usize> = (0..count).map(|at| (input.word(), at)).collect();
        if codes.len() < count {
            input.fail("a currency is repeated");
        }
        let trades = (0..input.int(0..=count * count)).map(|_| read_trade(&mut input, &codes));
        let paths = real_signed_paths(&Graph::directed(count, trades), 0..count, TOLERANCE);
        verdicts += if paths.negative_cycle().is_some() { "Arbitrage\n" } else { "Ok\n" };
    }
    input.end();
    print!("{}", verdicts);
}
