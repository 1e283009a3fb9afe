//! Multiplies the exact fractions around every simple cycle, of up to 19 trades.

use shared::input::Input;

struct Trade {
    from: String,
    to: String,
    paid: u128,
    got: u128,
}

/// Whether `path`, which turns `paid` units into `got`, goes on to a cycle that gains.
fn gains(trades: &[Trade], path: &[&str], paid: u128, got: u128) -> bool {
    trades.iter().filter(|trade| trade.from == path[path.len() - 1]).any(|trade| {
        let (to, paid, got) = (trade.to.as_str(), paid * trade.paid, got * trade.got);
        match path.contains(&to) {
            true => to == path[0] && got > paid,
            false => gains(trades, &[path, &[to]].concat(), paid, got),
        }
    })
}

fn read_trade(input: &mut Input) -> Trade {
    let (from, to, rate): (String, String, String) = input.read();
    let (paid, got) = rate.split_once(':').unwrap();
    Trade { from, to, paid: paid.parse().unwrap(), got: got.parse().unwrap() }
}

fn main() {
    let mut input = Input::stdin();
    while let currencies @ 1.. = input.read::<usize>() {
        let codes: Vec<String> = input.vec(currencies);
        let trades: Vec<_> = (0..input.read::<usize>()).map(|_| read_trade(&mut input)).collect();
        let exists = codes.iter().any(|code| gains(&trades, &[code], 1, 1));
        println!("{}", if exists { "Arbitrage" } else { "Ok" });
    }
}
