//! Maps with no border of walls, so that paths run along the edges.

use shared::generator::generate;
use shared::output::Output;
use shared::random::Random;

const SIDE: usize = 1_000;

fn main() {
    generate(
        small,
        &[("open", open), ("random", rubble), ("snake", snake), ("walled-in", walled_in)],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let rows = random.int(1..=9);
    let columns = random.int(if rows == 1 { 2 } else { 1 }..=9);
    let mut cells = vec!['.'; rows * columns];
    let (start, other) = (random.below(cells.len()), random.below(cells.len() - 1));
    for _ in 0..random.int(0..=cells.len() / 4) {
        // Walls of some length force longer detours than single blocks do.
        let (first, step) = (random.below(cells.len()), random.pick(&[1, columns]));
        let length = random.int(1..=4);
        cells[first..].iter_mut().step_by(step).take(length).for_each(|cell| *cell = '#');
    }
    cells[start] = 'A';
    cells[other + usize::from(other >= start)] = 'B';
    print(output, &cells, columns);
}

fn open(_: &mut Random, output: &mut Output) {
    large(output, |_, _| false);
}

/// The corners are clear, so that there is nearly always a path.
fn rubble(random: &mut Random, output: &mut Output) {
    large(output, |row, column| (20..2 * SIDE - 20).contains(&(row + column)) && random.chance(33));
}

/// One corridor through half of the cells.
fn snake(_: &mut Random, output: &mut Output) {
    large(output, |row, column| {
        row % 2 == 1 && column != [SIDE - 1, 0][row / 2 % 2] && row < SIDE - 1
    });
}

/// No path, and half of the map to search from either end.
fn walled_in(_: &mut Random, output: &mut Output) {
    large(output, |row, column| row + column == SIDE);
}

/// A and B are in opposite corners.
fn large(output: &mut Output, mut is_wall: impl FnMut(usize, usize) -> bool) {
    let symbol = |cell| if is_wall(cell / SIDE, cell % SIDE) { '#' } else { '.' };
    let mut cells: Vec<char> = (0..SIDE * SIDE).map(symbol).collect();
    (cells[0], cells[SIDE * SIDE - 1]) = ('A', 'B');
    print(output, &cells, SIDE);
}

fn print(output: &mut Output, cells: &[char], columns: usize) {
    output.line((cells.len() / columns, columns));
    cells.chunks(columns).for_each(|row| output.line(String::from_iter(row)));
}
