//! Flights that abound in ties, and always include a way from the first city to the last.

use shared::{generator::generate, output::Output, random::Random};

const CITIES: usize = 100_000;
const MOST_COST: usize = 1_000_000_000;

fn main() {
    generate(small, &[("random", uniform), ("doubled-chain", doubled_chain), ("lattice", lattice)]);
}

fn small(random: &mut Random, output: &mut Output) {
    let (unit, n) = (random.pick(&[1, MOST_COST / 5]), random.int(2..=8));
    let mut flights: Vec<_> = (1..n).map(|city| (city, city + 1, unit)).collect();
    for _ in 0..random.int(0..=3 * n) {
        flights.push((random.int(1..=n), random.int(1..=n), unit * random.int(1..=5)));
    }
    print(output, n, &flights);
}

/// The last city is the costliest to reach, so a search sees all the others first.
fn uniform(random: &mut Random, output: &mut Output) {
    let mut flights = vec![(CITIES - 1, CITIES, MOST_COST)];
    for to in 2..CITIES {
        let sources = [random.int(1..=to - 1), random.int(1..=CITIES - 1)];
        flights.extend(sources.map(|from| (from, to, random.int(1..=MOST_COST / 100))));
    }
    random.shuffle(&mut flights);
    print(output, CITIES, &flights);
}

fn doubled_chain(_: &mut Random, output: &mut Output) {
    let flights: Vec<_> = (1..CITIES).flat_map(|city| [(city, city + 1, MOST_COST); 2]).collect();
    print(output, CITIES, &flights);
}

fn lattice(random: &mut Random, output: &mut Output) {
    let (side, n) = (316, 316 * 316);
    let across = (1..n).filter(|city| city % side > 0).map(|city| (city, city + 1, 1));
    let mut flights: Vec<_> =
        across.chain((1..=n - side).map(|city| (city, city + side, 1))).collect();
    random.shuffle(&mut flights);
    print(output, n, &flights);
}

fn print(output: &mut Output, n: usize, flights: &[(usize, usize, usize)]) {
    output.line((n, flights.len()));
    flights.iter().for_each(|flight| output.line(flight));
}
