//! Tries every string of moves, by length and then alphabetically, with no estimate or pruning.

use shared::input::Input;

/// From A to H, each starting at the end where its letter stands.
const LINES: [[usize; 7]; 8] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [10, 9, 8, 7, 6, 5, 4],
    [19, 18, 17, 16, 15, 14, 13],
    [23, 21, 17, 12, 8, 3, 1],
    [22, 20, 15, 11, 6, 2, 0],
    [13, 14, 15, 16, 17, 18, 19],
    [4, 5, 6, 7, 8, 9, 10],
];
const MIDDLE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

fn solve(board: [u8; 24], moves: usize) -> Option<(String, u8)> {
    if moves == 0 {
        let symbol = board[MIDDLE[0]];
        return MIDDLE.iter().all(|&cell| board[cell] == symbol).then(|| (String::new(), symbol));
    }
    LINES.iter().zip('A'..).find_map(|(line, letter)| {
        let mut next = board;
        (0..7).for_each(|at| next[line[at]] = board[line[(at + 1) % 7]]);
        solve(next, moves - 1).map(|(rest, symbol)| (format!("{}{}", letter, rest), symbol))
    })
}

fn main() {
    let mut input = Input::stdin();
    while let first @ 1.. = input.read::<u8>() {
        let mut board = [first; 24];
        board[1..].copy_from_slice(&input.vec(23));
        let (moves, symbol) = (0..24).find_map(|moves| solve(board, moves)).unwrap();
        println!("{}\n{}", if moves.is_empty() { "No moves needed" } else { &moves }, symbol);
    }
}
