//! Edges with no loops or repeats, and a way asked from the first node to the last.

use shared::{generator::generate, leetcode::show, output::Output, random::Random};
use std::collections::BTreeMap;

const NODES: usize = 10_000;

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| joined(r, o, [NODES, 2 * NODES, NODES], 0, 1_000)),
            ("band", |r, o| joined(r, o, [NODES, 2 * NODES, 20], 99_900, 100_000)),
            // The product sinks through the subnormal numbers, which are slow on some processors.
            ("vanishing", |r, o| joined(r, o, [NODES, 2 * NODES, 3], 5, 10)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let ((least, scale), n) = (random.pick(&[(0, 2), (0, 10), (80, 100)]), random.int(2..=8));
    let m = random.int(0..=2 * n);
    joined(random, output, [n, m, n], least, scale);
}

/// An edge spans up to `reach` numbers, and has a chance from `least / scale` to 1.
fn joined(
    random: &mut Random,
    output: &mut Output,
    [n, m, reach]: [usize; 3],
    least: u32,
    scale: u32,
) {
    let edge = |node: usize| {
        let ends = [node - random.int(1..=reach.min(node)), node];
        (ends, f64::from(random.int(least..=scale)) / f64::from(scale))
    };
    let edges: BTreeMap<_, _> = (1..n).rev().cycle().take(m).map(edge).collect();
    output.line(n);
    output.line(show(&edges.keys()));
    output.line(show(&edges.values()));
    output.line(0);
    output.line(n - 1);
}
