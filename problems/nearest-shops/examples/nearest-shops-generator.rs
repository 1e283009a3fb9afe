//! Sparse roads, on which a shop's way to the next is long, or leads only back to itself.

use shared::{generator::generate, output::Output, random::Random};

const CITIES: usize = 100_000;

fn main() {
    generate(small, &[("random", uniform), ("chain", chain), ("star", star), ("grid", grid)]);
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(1..=12);
    let most_shops = random.pick(&[3, 4, n]).min(n);
    let k = random.int(1..=most_shops);
    let mut roads: Vec<_> = (1..n).map(|to| (to - 1, to)).filter(|_| random.chance(85)).collect();
    for _ in 0..random.int(0..=n / 2) {
        roads.push((random.below(n), random.below(n)));
    }
    print(random, output, n, k, roads);
}

fn uniform(random: &mut Random, output: &mut Output) {
    let roads = (0..2 * CITIES).map(|_| (random.below(CITIES), random.below(CITIES))).collect();
    print(random, output, CITIES, 100, roads);
}

fn chain(random: &mut Random, output: &mut Output) {
    print(random, output, CITIES, 2, (1..CITIES).map(|to| (to - 1, to)).collect());
}

/// A search from each shop, or from each city, goes through all the roads of a hub.
fn star(random: &mut Random, output: &mut Output) {
    let roads = (2..CITIES).flat_map(|to| [(0, to), (1, to)]).collect();
    print(random, output, CITIES, CITIES / 10, roads);
}

fn grid(random: &mut Random, output: &mut Output) {
    let (side, n) = (316, 316 * 316);
    let across = (0..n).filter(|to| to % side > 0).map(|to| (to - 1, to));
    print(random, output, n, 10, across.chain((side..n).map(|to| (to - side, to))).collect());
}

/// Renames the cities, and gives any `k` of them a shop.
fn print(random: &mut Random, output: &mut Output, n: usize, k: usize, roads: Vec<(usize, usize)>) {
    let mut names: Vec<usize> = (1..=n).collect();
    output.line((n, roads.len(), k));
    random.shuffle(&mut names);
    output.line(&names[..k]);
    random.shuffle(&mut names);
    roads.iter().for_each(|&(a, b)| output.line((names[a], names[b])));
}
