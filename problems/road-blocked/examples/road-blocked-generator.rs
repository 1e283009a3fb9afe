//! Roads with no loops or parallel ones, of which none is closed twice.

use shared::{generator::generate, output::Output, random::Random};

type Road = (usize, usize, usize);

const CITIES: usize = 300;
const CLOSURES: usize = 300;
const QUERIES: usize = 200_000;
const LONGEST: usize = 1_000_000_000;

fn main() {
    generate(small, &[("random", uniform), ("highway", highway), ("chain", chain)]);
}

fn small(random: &mut Random, output: &mut Output) {
    let (unit, most) = random.pick(&[(1, 2), (1, 9), (LONGEST / 4, 4)]);
    let (density, n) = (random.pick(&[50, 75, 100]), random.int(2..=7));
    let mut roads: Vec<_> = pairs(n).map(|(a, b)| (a, b, unit * random.int(1..=most))).collect();
    roads.retain(|_| random.chance(density));
    random.shuffle(&mut roads);
    let closures = random.int(0..=roads.len());
    let queries = closures + random.int(1..=12);
    print(random, output, n, &roads, closures, queries);
}

fn uniform(random: &mut Random, output: &mut Output) {
    let mut roads: Vec<_> = pairs(CITIES).map(|(a, b)| (a, b, random.int(1..=LONGEST))).collect();
    random.shuffle(&mut roads);
    print(random, output, CITIES, &roads, CLOSURES, QUERIES);
}

/// The roads between neighbours close, and each was on the shortest way of many pairs.
fn highway(random: &mut Random, output: &mut Output) {
    let mut roads: Vec<_> =
        pairs(CITIES).map(|(a, b)| (a, b, 10_000 * (b - a) * (b - a))).collect();
    roads.sort_by_key(|road| road.2);
    print(random, output, CITIES, &roads, CLOSURES, QUERIES);
}

/// The longest distances, until few pairs are joined.
fn chain(random: &mut Random, output: &mut Output) {
    let roads: Vec<_> = (1..CITIES).map(|city| (city, city + 1, LONGEST)).collect();
    print(random, output, CITIES, &roads, roads.len(), QUERIES);
}

fn pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=n).flat_map(|b| (1..b).map(move |a| (a, b)))
}

/// Closes the first `closures` roads, in any order among the questions.
fn print(
    random: &mut Random,
    output: &mut Output,
    n: usize,
    roads: &[Road],
    closures: usize,
    queries: usize,
) {
    let mut lines: Vec<_> = (1..=closures).map(|road| vec![1, road]).collect();
    let pairs: Vec<_> = pairs(n).collect();
    lines.extend((closures..queries).map(|_| random.pick(&pairs)).map(|(x, y)| vec![2, x, y]));
    random.shuffle(&mut lines);
    output.line((n, roads.len(), queries));
    roads.iter().for_each(|road| output.line(road));
    lines.iter().for_each(|line| output.line(line));
}
