//! Small cases for the interactor, then named shapes at the judge's limits for `--large`.
//!
//! Take every choice from `random`, and a count just before its items, so that inputs shrink well.

use shared::{generator::generate, output::Output, random::Random};

fn secret(random: &mut Random, output: &mut Output, least: u64, most: u64) {
    let n = random.int(least..=most);
    output.line((n, random.int(1..=n)));
}

fn main() {
    generate(|r, o| secret(r, o, 1, 20), &[("random", |r, o| secret(r, o, 1 << 29, 1 << 29))]);
}
