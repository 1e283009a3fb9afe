//! Lengthens every row by one gem at a time. Only its last gem and the set of its kinds matter.

use shared::input::Input;
use std::collections::BTreeSet;

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = input.read();
    let pairs: Vec<(usize, usize)> = input.vec(m);
    let k = input.read();
    let required: BTreeSet<usize> = input.vec(k).into_iter().collect();
    let alone = |gem| required.iter().copied().filter(|&kind| kind == gem).collect::<BTreeSet<_>>();
    let mut rows: BTreeSet<_> = (1..=n).map(|gem| (gem, alone(gem))).collect();
    let (mut seen, mut length) = (rows.clone(), 1);
    while !rows.is_empty() && rows.iter().all(|row| row.1 != required) {
        for (last, kinds) in std::mem::take(&mut rows) {
            let next =
                pairs.iter().filter(|p| p.0 == last || p.1 == last).map(|p| p.0 + p.1 - last);
            let longer = next.map(|gem| (gem, &kinds | &alone(gem)));
            rows.extend(longer.filter(|row| seen.insert(row.clone())));
        }
        length += 1;
    }
    println!("{}", if rows.is_empty() { -1 } else { length });
}
