//! Decimals that no float holds, and budgets that are often met exactly or missed by a millionth.

use shared::{generator::generate, output::Output, random::Random};
use std::ops::RangeInclusive;

type Edge = (usize, usize, u64);

const NODES: usize = 5_000;
const EDGES: usize = 200_000;
/// Lengths are in millionths.
const ONE: u64 = 1_000_000;
const TENTH: u64 = ONE / 10;
const BUDGET: u64 = 10_000_000 * ONE;

fn main() {
    generate(
        small,
        &[
            ("random", uniform),
            ("millions", millions),
            ("exact-budget", exact_budget),
            ("chain", chain),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let unit = random.pick(&[ONE, 11 * TENTH, 1_070_000, 1_000_003, 100_000 * ONE + TENTH]);
    let n = random.int(2..=6);
    // The other nodes may be dead ends.
    let mut way: Vec<_> = (1..=n).collect();
    way.retain(|&node| node == 1 || node == n || random.chance(50));
    let mut steps: Vec<_> = way.windows(2).map(|step| (step[0], step[1])).collect();
    steps.extend((0..random.int(n - 2..=5 * n)).map(|_| (random.int(1..=n), random.int(1..=n))));
    let edges = steps.iter().map(|&(from, to)| (from, to, unit * random.int(1..=3))).collect();
    let most_units = random.pick(&[20, 60, 99]);
    let budget = unit * random.int(4..=most_units) - u64::from(random.chance(30));
    print(random, output, n, budget, edges);
}

fn uniform(random: &mut Random, output: &mut Output) {
    let mut edges = scattered(random, EDGES - 1, ONE..=2 * ONE);
    edges.push((1, NODES, BUDGET));
    print(random, output, NODES, BUDGET, edges);
}

/// Nearly five million walks of two edges, and few of them equally long.
fn millions(random: &mut Random, output: &mut Output) {
    let mut edges = scattered(random, EDGES / 2, 5 * ONE..=9 * ONE);
    for (from, to) in [(1, 2), (2, NODES)] {
        edges.extend((0..EDGES / 4).map(|_| (from, to, random.int(ONE..=11 * TENTH))));
    }
    print(random, output, NODES, BUDGET, edges);
}

/// Three million walks of 1.1 + 2.2 use the budget up.
fn exact_budget(random: &mut Random, output: &mut Output) {
    let mut edges = scattered(random, EDGES - 4_000, 5 * ONE..=9 * ONE);
    edges.extend([(1, 2, 11 * TENTH), (2, NODES, 22 * TENTH)].repeat(2_000));
    print(random, output, NODES, 3_000_000 * 33 * TENTH, edges);
}

/// Long walks with detours at every node, which flood the queue of A*.
fn chain(random: &mut Random, output: &mut Output) {
    let starts = (1..NODES).cycle().take(EDGES);
    let edges = starts.map(|from| (from, from + 1, random.int(ONE..=11 * TENTH))).collect();
    print(random, output, NODES, BUDGET, edges);
}

fn scattered(random: &mut Random, count: usize, lengths: RangeInclusive<u64>) -> Vec<Edge> {
    let edge = |_| (random.int(1..=NODES), random.int(1..=NODES), random.int(lengths.clone()));
    (0..count).map(edge).collect()
}

fn print(random: &mut Random, output: &mut Output, n: usize, budget: u64, mut edges: Vec<Edge>) {
    random.shuffle(&mut edges);
    output.line((n, edges.len(), decimal(budget)));
    edges.iter().for_each(|&(from, to, length)| output.line((from, to, decimal(length))));
}

fn decimal(millionths: u64) -> String {
    let text = format!("{}.{:06}", millionths / ONE, millionths % ONE);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
