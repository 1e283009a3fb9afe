//! Iterative deepening, cut off by Manhattan distance.

use shared::input::Input;

/// For each cell, the cell where its tile belongs.
type Board = [usize; 16];

const BLANK: usize = 15;

fn main() {
    let mut input = Input::stdin();
    let mut board = [(); 16].map(|_| (input.int(0..16_usize) + 15) % 16);
    let blank = board.iter().position(|&home| home == BLANK).unwrap();
    // A move is one swap and one step of the blank, so it flips both parities.
    let inversions = (0..16).flat_map(|b| (0..b).filter(move |&a| board[a] > board[b])).count();
    if inversions % 2 != apart(blank, BLANK) % 2 {
        return println!("-1");
    }
    let fewest = (0..).find(|&moves| solves(&mut board, blank, blank, moves));
    println!("{}", fewest.unwrap());
}

fn solves(board: &mut Board, blank: usize, came_from: usize, moves: usize) -> bool {
    let tiles = (0..16).filter(|&cell| cell != blank);
    let manhattan: usize = tiles.map(|cell| apart(cell, board[cell])).sum();
    if manhattan == 0 || manhattan > moves {
        return manhattan == 0;
    }
    (0..16).filter(|&to| apart(blank, to) == 1 && to != came_from).any(|to| {
        board.swap(blank, to);
        let solved = solves(board, to, blank, moves - 1);
        board.swap(blank, to);
        solved
    })
}

fn apart(cell: usize, other: usize) -> usize {
    (cell / 4).abs_diff(other / 4) + (cell % 4).abs_diff(other % 4)
}
