//! Grids of any shape whose first and last cells are free.

use shared::{generator::generate, leetcode::show, output::Output, random::Random};

fn main() {
    generate(
        small,
        &[
            ("square", |r, o| strewn(r, o, 316, 316, 50)),
            ("full", |r, o| strewn(r, o, 316, 316, 100)),
            ("row", |r, o| strewn(r, o, 1, 100_000, 50)),
            ("column", |r, o| strewn(r, o, 100_000, 1, 50)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (percent, rows) = (random.pick(&[30, 50, 80]), random.int(1..=8));
    let columns = random.int(if rows == 1 { 2 } else { 1 }..=8);
    strewn(random, output, rows, columns, percent);
}

fn strewn(random: &mut Random, output: &mut Output, rows: usize, columns: usize, percent: u64) {
    let mut cells: Vec<u8> = (0..rows * columns).map(|_| random.chance(percent).into()).collect();
    (cells[0], cells[rows * columns - 1]) = (0, 0);
    output.line(show(&Vec::from_iter(cells.chunks(columns))));
}
