//! Heights from 1 to a million.

use shared::{generator::generate, leetcode::show, output::Output, random::Random};

const SIDE: usize = 100;
const HIGHEST: usize = 1_000_000;

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| print(o, SIDE, SIDE, |_, _| r.int(1..=HIGHEST))),
            ("flat", |_, o| print(o, SIDE, SIDE, |_, _| 1)),
            ("snake", |_, o| print(o, SIDE - 3, SIDE, snake)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let highest = random.pick(&[2, 9, HIGHEST]);
    let (rows, columns) = (random.int(1..=6), random.int(1..=6));
    print(output, rows, columns, |_, _| random.int(1..=highest));
}

/// Ridges, with a gap at alternate ends.
fn snake(row: usize, column: usize) -> usize {
    match (row % 4, column) {
        (0 | 2, _) | (3, 0) => 1,
        (1, _) if column == SIDE - 1 => 1,
        _ => HIGHEST,
    }
}

fn print(
    output: &mut Output,
    rows: usize,
    columns: usize,
    mut height: impl FnMut(usize, usize) -> usize,
) {
    let line = |row| Vec::from_iter((0..columns).map(|column| height(row, column)));
    output.line(show(&Vec::from_iter((0..rows).map(line))));
}
