//! Small inputs for `stress.sh`, then named shapes at the judge's limits for `--large`.
//!
//! Take every choice from `random`, and a count just before its items, so that inputs shrink well.

use shared::{generator::generate, output::Output, random::Random};

fn numbers(random: &mut Random, output: &mut Output, n: usize) {
    output.line(n);
    output.words((0..n).map(|_| random.int(-9..=9)));
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(1..=8);
    numbers(random, output, n);
}

fn large(random: &mut Random, output: &mut Output) {
    numbers(random, output, 200_000);
}

fn main() {
    generate(small, &[("random", large)]);
}
