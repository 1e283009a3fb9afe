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

fn read_currency(input: &mut Input, codes: &HashMap<String, usize>) -> usize {
    let code = input.word();
    match codes.get(&code) {
        Some(&currency) => currency,
        None => input.fail(format!("{:.40} is no currency here", code)),
    }
}

/// The units given for each unit got, from `GIVEN:GOT`.
fn price(rate: &str) -> Option<f64> {
    let units = |text: &str| text.parse().ok().filter(|units| (1..=MAX_UNITS).contains(units));
    let (given, got) = rate.split_once(':')?;
    Some(f64::from(units(given)?) / f64::from(units(got)?))
}

fn read_trade(input: &mut Input, codes: &HashMap<String, usize>) -> (usize, usize, f64) {
    let from = read_currency(input, codes);
    let to = read_currency(input, codes);
    let rate = input.word();
    match price(&rate) {
        Some(price) => (from, to, price.ln()),
        None => input.fail(format!("expected A:B from 1 to {}, found {:.40}", MAX_UNITS, rate)),
    }
}

fn main() {
    let mut input = Input::stdin();
    let mut verdicts = String::new();
    loop {
        let count = input.int(0..=MAX_CURRENCIES);
        if count == 0 {
            break;
        }
        let codes: HashMap<String, usize> = (0..count).map(|at| (input.word(), at)).collect();
        if codes.len() < count {
            input.fail("a currency is repeated");
        }
        let trade_count = input.int(0..=count * count);
        let trades = (0..trade_count).map(|_| read_trade(&mut input, &codes));
        let paths = real_signed_paths(&Graph::directed(count, trades), 0..count, TOLERANCE);
        verdicts += if paths.negative_cycle().is_some() { "Arbitrage\n" } else { "Ok\n" };
    }
    input.end();
    print!("{}", verdicts);
}
