//! Counts the walks of each number of flights that are the cheapest of that number.

use shared::input::Input;

const MODULUS: u64 = 1_000_000_007;

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = input.read();
    let flights: Vec<(usize, usize, u64)> = input.vec(m);

    // A city, a price, and how many walks of the current length end so.
    let (mut walks, mut arrivals) = (vec![(1, 0, 1)], Vec::new());
    for length in 0..n {
        arrivals
            .extend(walks.iter().filter(|walk| walk.0 == n).map(|walk| (walk.1, length, walk.2)));
        let mut longer = std::collections::BTreeMap::new();
        for (city, price, count) in walks {
            for &(_, to, fare) in flights.iter().filter(|flight| flight.0 == city) {
                let total = longer.entry((to, price + fare)).or_insert(0);
                *total = (*total + count) % MODULUS;
            }
        }
        walks = longer.into_iter().map(|((city, price), count)| (city, price, count)).collect();
        walks.dedup_by_key(|walk| walk.0);
    }
    arrivals.sort_unstable();
    let (price, fewest, _) = arrivals[0];
    arrivals.retain(|arrival| arrival.0 == price);
    let count = arrivals.iter().map(|arrival| arrival.2).sum::<u64>() % MODULUS;
    println!("{} {} {} {}", price, count, fewest, arrivals[arrivals.len() - 1].1);
}
