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
    let is_goal = |&board: &Board| board == puzzle.goal;
    let path = astar(hashed(), [start], moves, estimate, is_goal).path()?;
    Some(path.windows(2).map(|step| puzzle.letter(step[0], step[1])).collect())
}

fn read_board(input: &mut Input) -> Board {
    let mut tiles = [0; 9];
    for tile in &mut tiles {
        *tile = match input.symbol(b"12345678xX0") {
            b'x' | b'X' => 0,
            digit => digit - b'0',
        };
    }
    input.valid(Board::new(&tiles))
}

/// The judge gives one board, and a test may give more.
pub fn read_boards(input: &mut Input) -> Vec<Board> {
    let mut boards = vec![read_board(input)];
    while !input.is_done() {
        boards.push(read_board(input));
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
