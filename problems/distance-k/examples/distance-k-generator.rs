//! Trees in level order, with different values from 0 to 500.

use shared::{generator::generate, leetcode::show, output::Output, random::Random};

const NODES: usize = 500;

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| print(r, o, NODES, 30, 10)),
            ("full", |r, o| print(r, o, NODES, 0, 14)),
            ("chain", |r, o| print(r, o, NODES, 100, 200)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (gaps, k, count) = (random.pick(&[0, 30, 60]), random.int(0..=6), random.int(1..=20));
    print(random, output, count, gaps, k);
}

/// `gaps` is the percentage of places left empty, where that does not end the tree too soon.
fn print(random: &mut Random, output: &mut Output, count: usize, gaps: u64, k: usize) {
    let mut values = Vec::from_iter(0..count);
    random.shuffle(&mut values);
    let (mut entries, mut open_places) = (Vec::new(), 1);
    for &value in &values {
        while open_places > 1 && random.chance(gaps) {
            entries.push(None);
            open_places -= 1;
        }
        entries.push(Some(value));
        open_places += 1;
    }
    output.line(show(&entries));
    output.line(random.pick(&values));
    output.line(k);
}
