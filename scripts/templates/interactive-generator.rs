//! Small cases for the interactor, then named shapes at the judge's limits for `--large`.
//!
//! Take every choice from `random`, and a count just before its items, so that inputs shrink well.

use shared::{generator::generate, output::Output, random::Random};

fn game(random: &mut Random, output: &mut Output, n: u64) {
    let secret = random.int(1..=n);
    output.line((n, secret));
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(1..=20);
    game(random, output, n);
}

fn large(random: &mut Random, output: &mut Output) {
    game(random, output, 1 << 29);
}

fn main() {
    generate(small, &[("random", large)]);
}
