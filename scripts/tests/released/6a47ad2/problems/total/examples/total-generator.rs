//! Small inputs for `stress.sh`, then named shapes at the judge's limits for `--large`.
//!
//! Take every choice from `random`, and a count just before its items, so that inputs shrink well.

use shared::{generator::generate, output::Output, random::Random};

fn numbers(random: &mut Random, output: &mut Output, least: usize, most: usize) {
    let n = random.int(least..=most);
    output.line(n);
    output.words((0..n).map(|_| random.int(-9..=9)));
}

fn main() {
    generate(|r, o| numbers(r, o, 1, 8), &[("random", |r, o| numbers(r, o, 200_000, 200_000))]);
}
