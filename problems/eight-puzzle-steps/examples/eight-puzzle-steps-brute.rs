//! BFS from the board. It is unsolvable if the search runs out before it meets the goal.

use shared::input::Input;
use std::collections::VecDeque;

type Board = [u8; 9];

const GOAL: Board = [1, 2, 3, 8, 0, 4, 7, 6, 5];
const NEIGHBOURS: [&[usize]; 9] = [
    &[1, 3],
    &[0, 2, 4],
    &[1, 5],
    &[0, 4, 6],
    &[1, 3, 5, 7],
    &[2, 4, 8],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];

fn main() {
    let mut input = Input::stdin();
    let start = [(); 9].map(|_| match input.symbol(b"012345678xX") {
        b'x' | b'X' => 0,
        digit => digit - b'0',
    });
    let mut seen = vec![false; 362_880];
    seen[rank(start)] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((board, moves)) = queue.pop_front() {
        if board == GOAL {
            return println!("{}", moves);
        }
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        for &to in NEIGHBOURS[blank] {
            let mut next = board;
            next.swap(blank, to);
            if !std::mem::replace(&mut seen[rank(next)], true) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    println!("-1");
}

/// The board's place among all 9! in dictionary order.
fn rank(board: Board) -> usize {
    let smaller_after = |at: usize| board[at..].iter().filter(|&&tile| tile < board[at]).count();
    (0..9).fold(0, |rank, at| rank * (9 - at) + smaller_after(at))
}
