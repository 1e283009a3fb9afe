//! AcWing 179, Eight Puzzle: <https://www.acwing.com/problem/content/181/>
//!
//! No move changes the parity of the tiles' inversions, so a board whose parity is not the goal's
//! is unsolvable. A* solves the others. In place of the usual Manhattan distance, its estimate is
//! an additive pattern database: it splits the tiles into three groups, and adds up the moves that
//! each group would need if all other tiles moved for free.
//!
//! The templates `plain_parity` and `plain_astar`, in `shared/src/plain`, spell both steps out.

use shared::astar::astar;
use shared::hashed::hashed;
use shared::input::Input;
use shared::patterns::Patterns;
use shared::puzzle::{Board, Puzzle};

pub const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

/// The blank's moves on a shortest way to the goal, if there is a way.
fn solve(puzzle: &Puzzle, patterns: &Patterns, start: Board) -> Option<String> {
    // Without this parity check, A* would give up only after 181,440 boards.
    if !puzzle.solvable(start) {
        return None;
    }
    let moves = |&board: &Board| puzzle.moves(board).map(|next| (next, 1));
    let estimate = |&board: &Board| patterns.estimate(board);
    let path = astar(hashed(), [start], moves, estimate, |&board| board == puzzle.goal).path()?;
    Some(path.windows(2).map(|step| puzzle.letter(step[0], step[1])).collect())
}

pub fn read_boards(input: &mut Input) -> Vec<Board> {
    let mut boards = Vec::new();
    while boards.is_empty() || !input.is_done() {
        let symbols = [(); 9].map(|_| input.symbol(b"12345678xX0"));
        let tiles = symbols.map(|symbol| if symbol.is_ascii_digit() { symbol - b'0' } else { 0 });
        boards.push(input.valid(Board::new(&tiles)));
    }
    boards
}

fn main() {
    let puzzle = Puzzle::new(3, 3, &GOAL);
    let patterns = Patterns::new(&puzzle, &[&[1, 4], &[2, 3, 5], &[6, 7, 8]]);
    for board in read_boards(&mut Input::stdin()) {
        match solve(&puzzle, &patterns, board) {
            Some(moves) => println!("{}", moves),
            None => println!("unsolvable"),
        }
    }
}
