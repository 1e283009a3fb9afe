//! Shuffled plates, and full stacks that have few gaps and still take many flips.

use shared::{generator::generate, output::Output, random::Random};

fn main() {
    generate(
        small,
        &[
            ("random", |random, output| shuffled(random, output, 16)),
            ("swapped-pairs", |_, output| print(output, (0..16).map(|at| 1 + (at ^ 1)).collect())),
            ("shuffled-pairs", shuffled_pairs),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(1..=8);
    shuffled(random, output, n);
}

fn shuffled(random: &mut Random, output: &mut Output, n: usize) {
    let mut unused: Vec<u8> = (1..=100).collect();
    print(output, (0..n).map(|_| unused.remove(random.below(unused.len()))).collect());
}

fn shuffled_pairs(random: &mut Random, output: &mut Output) {
    let mut pairs: Vec<[u8; 2]> = (1..=8).map(|pair| [2 * pair, 2 * pair - 1]).collect();
    random.shuffle(&mut pairs);
    print(output, pairs.concat());
}

fn print(output: &mut Output, radii: Vec<u8>) {
    output.line(radii.len());
    output.line(radii);
}
