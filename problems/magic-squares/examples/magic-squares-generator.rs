//! A board some moves from the start, or any board.

use shared::{generator::generate, output::Output, random::Random};

const START: [u8; 8] = [1, 2, 3, 4, 5, 6, 7, 8];
/// For each move, the cell that each cell gets its number from.
const MOVES: [[usize; 8]; 3] =
    [[7, 6, 5, 4, 3, 2, 1, 0], [3, 0, 1, 2, 5, 6, 7, 4], [0, 6, 1, 3, 4, 2, 5, 7]];

fn main() {
    generate(small, &[("random", any), ("farthest", |_, output| output.line("4 5 2 7 6 1 8 3"))]);
}

fn small(random: &mut Random, output: &mut Output) {
    let mut board = START;
    for _ in 0..random.int(0..=20) {
        board = random.pick(&MOVES).map(|from| board[from]);
    }
    output.line(board);
}

fn any(random: &mut Random, output: &mut Output) {
    let mut board = START;
    random.shuffle(&mut board);
    output.line(board);
}
