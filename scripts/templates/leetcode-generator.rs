//! TITLE

use shared::{generator::generate, leetcode::show, output::Output, random::Random};

fn numbers(random: &mut Random, output: &mut Output, least: usize, most: usize) {
    let nums: Vec<i32> = (0..random.int(least..=most)).map(|_| random.int(-9..=9)).collect();
    output.line(show(&nums));
}

fn main() {
    generate(|r, o| numbers(r, o, 1, 8), &[("random", |r, o| numbers(r, o, 100_000, 100_000))]);
}
