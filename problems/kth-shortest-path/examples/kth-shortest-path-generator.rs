//! Directed graphs with loops and parallel edges. The small ones often have S = T or too few walks.

use shared::generator::generate;
use shared::output::Output;
use shared::random::Random;

const N: usize = 1_000;
const M: usize = 100_000;
const K: usize = 1_000;

fn main() {
    generate(
        small,
        &[("random", uniform), ("cycle", cycle), ("thick-cycle", thick_cycle), ("trap", trap)],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(1..=6);
    let (source, target) = (random.int(1..=n), random.int(1..=n));
    let (most_k, longest) = (random.pick(&[3, 30]), random.pick(&[1, 4, 100]));
    let (k, m) = (random.int(1..=most_k), random.int(0..=4 * n));
    output.line((n, m));
    (0..m)
        .for_each(|_| output.line((random.int(1..=n), random.int(1..=n), random.int(1..=longest))));
    output.line((source, target, k));
}

fn uniform(random: &mut Random, output: &mut Output) {
    large(output, M, |_| (random.int(1..=N), random.int(1..=N), random.int(1..=100)));
}

/// The K-th walk has a million edges.
fn cycle(random: &mut Random, output: &mut Output) {
    large(output, N, |at| (at + 1, (at + 1) % N + 1, random.int(1..=100)));
}

/// Every walk is long, and each of its steps has a hundred parallel edges to choose from.
fn thick_cycle(random: &mut Random, output: &mut Output) {
    large(output, M, |at| {
        (at % N + 1, (at + 1) % N + 1, if at < N { 1 } else { random.int(50..=100) })
    });
}

/// One walk reaches T. Endless cheap ones go where there is no way back.
fn trap(random: &mut Random, output: &mut Output) {
    large(output, M, |at| match at {
        0 => (1, N, 100),
        _ => (random.int(1..=N - 1), random.int(2..=N - 1), random.int(1..=3)),
    });
}

fn large(output: &mut Output, m: usize, mut edge: impl FnMut(usize) -> (usize, usize, u32)) {
    output.line((N, m));
    (0..m).for_each(|at| output.line(edge(at)));
    output.line((1, N, K));
}
