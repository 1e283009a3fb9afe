//! Counts the walks of each exact length to each vertex, shortest first, with no estimate.

use shared::input::Input;
use std::collections::BTreeMap;

const PLACES: usize = 18;

fn scaled(decimal: &str) -> u128 {
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    assert!(fraction.len() <= PLACES, "too many decimals");
    format!("{}{:0<PLACES$}", whole, fraction).parse().unwrap()
}

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = input.read();
    let mut budget = scaled(&input.word());
    let edges: Vec<(usize, usize, u128)> =
        (0..m).map(|_| (input.read(), input.read(), scaled(&input.word()))).collect();

    let (mut counts, mut taken) = (BTreeMap::from([((0, 1), 1_u128)]), 0);
    while let Some((&(length, at), &count)) = counts.iter().next() {
        counts.remove(&(length, at));
        if length > budget {
            break;
        } else if at == n {
            let affordable = count.min(budget / length);
            taken += affordable;
            budget -= affordable * length;
            continue;
        }
        for &(_, to, step) in edges.iter().filter(|edge| edge.0 == at) {
            let total = counts.entry((length + step, to)).or_insert(0);
            *total = total.saturating_add(count);
        }
    }
    println!("{}", taken);
}
