//! Flights that all lead forwards in a hidden order, with many shortcuts past the longest route.

use shared::{generator::generate, output::Output, random::Random};

const CITIES: usize = 100_000;

fn main() {
    generate(
        small,
        &[
            ("near", |r, o| chain(r, o, 5)),
            ("far", |r, o| chain(r, o, CITIES)),
            ("star", star),
            ("grid", grid),
        ],
    );
}

/// The first and the last city may stand anywhere in the order, so some routes don't count.
fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(2..=9);
    let forwards = |_| {
        let to = random.int(1..=n - 1);
        (random.below(to), to)
    };
    let mut flights: Vec<_> = (0..3 * n).map(forwards).collect();
    flights.truncate(random.int(1..=3 * n));
    let kept = usize::from(random.chance(60));
    print(random, output, n, kept, flights);
}

/// From each city a flight to the next, and one to a city up to `reach` ahead.
fn chain(random: &mut Random, output: &mut Output, reach: usize) {
    let onward =
        |to: usize| [(to - 1, to), (to - 1, random.int(to..=(to + reach).min(CITIES - 1)))];
    let flights = (1..CITIES).flat_map(onward).collect();
    print(random, output, CITIES, 1, flights);
}

fn star(random: &mut Random, output: &mut Output) {
    let flights = (1..CITIES - 1).flat_map(|city| [(0, city), (city, CITIES - 1)]).collect();
    print(random, output, CITIES, 1, flights);
}

fn grid(random: &mut Random, output: &mut Output) {
    let (side, n) = (316, 316 * 316);
    let across = (0..n).filter(|to| to % side > 0).map(|to| (to - 1, to));
    print(random, output, n, 1, across.chain((side..n).map(|to| (to - side, to))).collect());
}

/// Shuffles the flights, and the cities' names but for the `kept` at each end of the order.
fn print(
    random: &mut Random,
    output: &mut Output,
    n: usize,
    kept: usize,
    mut flights: Vec<(usize, usize)>,
) {
    let mut names: Vec<usize> = (1..=n).collect();
    random.shuffle(&mut names[kept..n - kept]);
    random.shuffle(&mut flights);
    output.line((n, flights.len()));
    flights.iter().for_each(|&(a, b)| output.line((names[a], names[b])));
}
