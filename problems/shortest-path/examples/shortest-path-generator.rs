//! Directed graphs with no loops or parallel edges. The small ones abound in ties and edges of 0.

use shared::generator::generate;
use shared::output::Output;
use shared::random::Random;
use std::collections::HashSet;

type Edge = (usize, usize, usize);

/// Of the vertices and the edges alike.
const LIMIT: usize = 500_000;
const LONGEST: usize = 1_000_000_000;

fn main() {
    generate(
        small,
        &[
            ("random", uniform),
            ("chain", chain),
            ("grid", grid),
            ("many-improvements", many_improvements),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(2..=9);
    let (source, target) = two_vertices(random, n);
    let (least, most) =
        random.pick(&[(0, 1), (0, 4), (0, 20), (0, LONGEST), (LONGEST - 2, LONGEST)]);
    let edges = (0..random.int(1..=4 * n)).map(|_| {
        let (from, to) = two_vertices(random, n);
        (from, to, random.int(least..=most))
    });
    print(output, n, source, target, edges.collect());
}

/// Random edges, with the target behind a long last step so that a search sees them all.
fn uniform(random: &mut Random, output: &mut Output) {
    let n = LIMIT / 4;
    let edges = (0..LIMIT).map(|at| {
        let from = at % (n - 1);
        let to = (from + random.int(1..=n - 2)) % (n - 1);
        match at + 1_000 < LIMIT {
            true => (from, to, random.int(0..=LONGEST / 100)),
            false => (LIMIT - at, n - 1, LONGEST),
        }
    });
    let edges = edges.collect();
    renamed(random, output, n, edges);
}

fn chain(random: &mut Random, output: &mut Output) {
    renamed(random, output, LIMIT, (1..LIMIT).map(|to| (to - 1, to, LONGEST)).collect());
}

fn grid(random: &mut Random, output: &mut Output) {
    let (side, mut edges) = (354, Vec::new());
    for line in 0..side {
        for at in 1..side {
            for (cell, step) in [(line * side + at, 1), (at * side + line, side)] {
                edges.push((cell - step, cell, random.int(0..=LONGEST)));
                edges.push((cell, cell - step, random.int(0..=LONGEST)));
            }
        }
    }
    renamed(random, output, side * side, edges);
}

/// Each vertex of a chain finds a shorter way to one hub, which has many edges out. A search that
/// expands stale entries turns quadratic.
fn many_improvements(random: &mut Random, output: &mut Output) {
    let hub = LIMIT / 3;
    let chain = (1..hub).map(|to| (to - 1, to, 1));
    let into_hub = (0..hub).map(|from| (from, hub, 2 * (hub - from)));
    let out_of_hub = (hub + 1..=2 * hub).map(|to| (hub, to, LONGEST));
    renamed(random, output, 2 * hub + 1, chain.chain(into_hub).chain(out_of_hub).collect());
}

fn two_vertices(random: &mut Random, n: usize) -> (usize, usize) {
    let (first, other) = (random.below(n), random.below(n - 1));
    (first, other + usize::from(other >= first))
}

/// Asks for a path from the first vertex to the last, in an order that is no help to the cache.
fn renamed(random: &mut Random, output: &mut Output, n: usize, mut edges: Vec<Edge>) {
    let mut names: Vec<usize> = (0..n).collect();
    random.shuffle(&mut names);
    random.shuffle(&mut edges);
    let edges = edges.iter().map(|&(from, to, length)| (names[from], names[to], length));
    print(output, n, names[0], names[n - 1], edges.collect());
}

fn print(output: &mut Output, n: usize, source: usize, target: usize, mut edges: Vec<Edge>) {
    let mut joined = HashSet::new();
    edges.retain(|&(from, to, _)| joined.insert((from, to)));
    output.line((n, edges.len(), source, target));
    edges.iter().for_each(|edge| output.line(edge));
}
