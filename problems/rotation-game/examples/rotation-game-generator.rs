//! Boards a few moves from a solved one, and full files of random and of the deepest ones.

use shared::{generator::generate, output::Output, random::Random};

type Board = [usize; 24];

const BOARDS: usize = 30;
const LINES: [[usize; 7]; 4] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [4, 5, 6, 7, 8, 9, 10],
    [13, 14, 15, 16, 17, 18, 19],
];
const MIDDLE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];
/// Takes 13 moves, and no board takes more.
const DEEPEST: Board = [2, 2, 0, 1, 1, 0, 2, 2, 1, 0, 2, 0, 1, 2, 1, 0, 1, 2, 0, 1, 2, 1, 0, 0];

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| print(r, o, BOARDS, shuffled)),
            ("deepest", |r, o| print(r, o, BOARDS, |_| DEEPEST)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let count = random.int(1..=3);
    print(random, output, count, scrambled);
}

fn scrambled(random: &mut Random) -> Board {
    let (mut board, mut others) = ([0; 24], [[1; 8], [2; 8]].concat());
    random.shuffle(&mut others);
    let outside = (0..24).filter(|cell| !MIDDLE.contains(cell));
    outside.zip(others).for_each(|(cell, symbol)| board[cell] = symbol);
    // Each line turns one way only, so that no move undoes another.
    let turns = LINES.map(|line| (line, random.pick(&[1, 6])));
    for _ in 0..random.int(0..=6) {
        let ((line, shift), before) = (random.pick(&turns), board);
        (0..7).for_each(|at| board[line[at]] = before[line[(at + shift) % 7]]);
    }
    board
}

fn shuffled(random: &mut Random) -> Board {
    let mut board = std::array::from_fn(|cell| cell / 8);
    random.shuffle(&mut board);
    board
}

fn print(random: &mut Random, output: &mut Output, count: usize, board: fn(&mut Random) -> Board) {
    for _ in 0..count {
        let mut names = [1, 2, 3];
        random.shuffle(&mut names);
        output.line(board(random).map(|symbol| names[symbol]));
    }
    output.line(0);
}
