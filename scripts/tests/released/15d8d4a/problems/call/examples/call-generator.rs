//! Small inputs for `stress.sh`, then named shapes at the judge's limits for `--large`.
//!
//! Take every choice from `random`, and a count just before its items, so that inputs shrink well.

use shared::{generator::generate, leetcode::show, output::Output, random::Random};

fn numbers(random: &mut Random, output: &mut Output, least: usize, most: usize) {
    let nums: Vec<i32> = (0..random.int(least..=most)).map(|_| random.int(-9..=9)).collect();
    output.line(show(&nums));
}

fn main() {
    generate(|r, o| numbers(r, o, 1, 8), &[("random", |r, o| numbers(r, o, 100_000, 100_000))]);
}
