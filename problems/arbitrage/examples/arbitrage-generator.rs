//! Tables whose cycles break exactly even, or just fail to. No pair has two rates.

use shared::{generator::generate, output::Output, random::Random};

/// From, to, the units paid and the units got.
type Trade = (usize, usize, usize, usize);

const CURRENCIES: usize = 200;
/// The judge names no limit.
const TABLES: usize = 10;

fn main() {
    generate(
        small,
        &[
            ("even", |r, o| full(r, o, |r| fair(r, CURRENCIES, 1))),
            ("one-gain", |r, o| full(r, o, one_gain)),
            ("long-chain", |r, o| full(r, o, long_chain)),
            ("steep", |r, o| full(r, o, steep)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    for _ in 0..random.int(1..=3) {
        let n = random.int(2..=6);
        let table = if random.chance(40) { nearly_fair_ring } else { nearly_fair };
        let trades = table(random, n);
        print(random, output, n, trades);
    }
    output.line(0);
}

fn nearly_fair(random: &mut Random, n: usize) -> Vec<Trade> {
    let least_worth = random.pick(&[1, 90]);
    let mut trades = fair(random, n, least_worth);
    trades.retain(|_| random.chance(70));
    for trade in &mut trades {
        trade.2 += usize::from(trade.2 < 100 && random.chance(10));
        trade.3 += usize::from(trade.3 < 100 && random.chance(10));
    }
    trades
}

/// What is paid and what is got have the same sum, so their products are very close.
fn nearly_fair_ring(random: &mut Random, n: usize) -> Vec<Trade> {
    let paid: Vec<usize> = (0..n).map(|_| random.int(95..=99)).collect();
    let mut got = paid.clone();
    got[random.below(n)] += 1;
    got[random.below(n)] -= 1;
    random.shuffle(&mut got);
    (0..n).map(|from| (from, (from + 1) % n, paid[from], got[from])).collect()
}

/// Each currency has a worth, and every trade keeps it.
fn fair(random: &mut Random, n: usize, least_worth: usize) -> Vec<Trade> {
    let worth: Vec<_> = (0..n).map(|_| random.int(least_worth..=100)).collect();
    pairs(n).map(|(from, to)| (from, to, worth[to], worth[from])).collect()
}

fn one_gain(random: &mut Random) -> Vec<Trade> {
    let mut trades = fair(random, CURRENCIES, 2);
    trades[0].2 -= 1;
    trades
}

/// The best way leads through all currencies, and no way back pays.
fn long_chain(_: &mut Random) -> Vec<Trade> {
    let trade = |(from, to)| match to {
        _ if to == from + 1 => (from, to, 99, 100),
        _ if to > from => (from, to, 1, 1),
        _ => (from, to, 100, 1),
    };
    pairs(CURRENCIES).map(trade).collect()
}

/// No cycle at all, but products that no float holds.
fn steep(_: &mut Random) -> Vec<Trade> {
    pairs(CURRENCIES).filter(|(from, to)| from < to).map(|(from, to)| (from, to, 1, 100)).collect()
}

fn pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(move |from| (0..n).filter(move |&to| to != from).map(move |to| (from, to)))
}

fn full(random: &mut Random, output: &mut Output, table: fn(&mut Random) -> Vec<Trade>) {
    for _ in 0..TABLES {
        let trades = table(random);
        print(random, output, CURRENCIES, trades);
    }
    output.line(0);
}

fn print(random: &mut Random, output: &mut Output, n: usize, mut trades: Vec<Trade>) {
    let code =
        |at: usize| [at % 7, at / 7 % 7, at / 49].map(|digit| char::from(b'A' + digit as u8));
    let mut codes: Vec<_> = (0..n).map(|at| String::from_iter(code(at))).collect();
    output.line(n);
    output.line(&codes);
    output.line(trades.len());
    random.shuffle(&mut codes);
    random.shuffle(&mut trades);
    for (from, to, paid, got) in trades {
        output.line(format!("{} {} {}:{}", codes[from], codes[to], paid, got));
    }
}
