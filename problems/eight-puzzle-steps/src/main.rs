//! Luogu P1379, Eight Puzzle: <https://www.luogu.com.cn/problem/P1379>
//!
//! IDA* with small pattern tables. It stores no boards, so it touches almost no memory.
//! The goal has the other parity than the usual one, so solvability is asked against it.

use shared::ida_star::ida_star;
use shared::input::Input;
use shared::patterns::Patterns;
use shared::puzzle::{Board, Puzzle};
use shared::sliding::Sliding;

fn main() {
    let mut input = Input::stdin();
    let mut tiles = [0; 9];
    for tile in &mut tiles {
        *tile = match input.symbol(b"012345678xX") {
            b'x' | b'X' => 0,
            digit => digit - b'0',
        };
    }
    let start = input.valid(Board::new(&tiles));
    input.end();

    let puzzle = Puzzle::new(3, 3, &[1, 2, 3, 8, 0, 4, 7, 6, 5]);
    if !puzzle.solvable(start) {
        println!("-1");
        return;
    }
    let patterns = Patterns::new(&puzzle, &[&[1, 2, 3], &[4, 5], &[6, 7, 8]]);
    let mut board = Sliding::new(&patterns, start);
    let (cost, _) = ida_star(&mut board, u64::MAX).expect("the board is solvable");
    println!("{}", cost);
}
