//! Graphs whose cycles fit only some numbers of edges, and sums that no float holds.

use shared::{generator::generate, output::Output, random::Random};

const NODES: usize = 100;
/// Of k and the lengths alike.
const MOST: usize = 1_000_000_000;
/// No k takes more products in a matrix power.
const MOST_BITS: usize = (3 << 28) - 1;

fn main() {
    generate(
        small,
        &[("complete", complete), ("costliest", costliest), ("wrong-parity", wrong_parity)],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (least, most) = random.pick(&[(1, 2), (1, 9), (1, MOST), (MOST - 2, MOST)]);
    let (fewest_edges, most_edges) = random.pick(&[(1, 9), (1, 99), (MOST - 99, MOST), (1, MOST)]);
    let (k, n) = (random.int(fewest_edges..=most_edges), random.int(2..=6));
    let mut steps: Vec<_> = (1..n).map(|from| (from, from + 1)).collect();
    steps.retain(|_| random.chance(90));
    steps.extend((0..random.int(1..=2 * n)).map(|_| (random.int(1..=n), random.int(1..=n))));
    steps.truncate(n * (n - 1));
    print(output, n, k, steps, || random.int(least..=most));
}

fn complete(random: &mut Random, output: &mut Output) {
    print(output, NODES, MOST_BITS, pairs().collect(), || random.int(1..=MOST));
}

fn costliest(_: &mut Random, output: &mut Output) {
    print(output, NODES, MOST, pairs().collect(), || MOST);
}

/// Every edge joins an odd node and an even one, so only an odd number of them leads to the last.
fn wrong_parity(random: &mut Random, output: &mut Output) {
    let steps = pairs().filter(|(from, to)| from % 2 != to % 2).collect();
    print(output, NODES, MOST_BITS - 1, steps, || random.int(1..=MOST));
}

fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (1..=NODES).flat_map(|from| (1..=NODES).filter(move |&to| to != from).map(move |to| (from, to)))
}

fn print(
    output: &mut Output,
    n: usize,
    k: usize,
    steps: Vec<(usize, usize)>,
    mut length: impl FnMut() -> usize,
) {
    output.line((n, steps.len(), k));
    steps.iter().for_each(|&(from, to)| output.line((from, to, length())));
}
