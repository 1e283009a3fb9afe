//! AcWing 179, Eight Puzzle: <https://www.acwing.com/problem/content/181/>
//!
//! Parity tells the unsolvable boards. A* solves the others by Manhattan distance, sharpened with
//! small pattern tables. For many boards, one BFS back from the goal over all 181,440 is cheaper.

use shared::astar::astar;
use shared::bfs::bfs;
use shared::hashed::hashed;
use shared::input::Input;
use shared::output::Output;
use shared::patterns::Patterns;
use shared::puzzle::{Board, Puzzle};
use shared::table::distances_by;
use std::iter::successors;

pub const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/// The whole table costs about as much as A* on this many random boards.
const MANY_BOARDS: usize = 1_000;

pub fn read_boards(input: &mut Input) -> Vec<Board> {
    let mut boards = Vec::new();
    while boards.is_empty() || !input.is_done() {
        let tiles = [(); 9].map(|_| match input.symbol(b"12345678xX0") {
            b'x' | b'X' => 0,
            digit => digit - b'0',
        });
        boards.push(input.valid(Board::new(&tiles)));
    }
    boards
}

fn print_moves(puzzle: &Puzzle, boards: &[Board], path_from: impl Fn(Board) -> Vec<Board>) {
    let mut output = Output::stdout();
    for &board in boards {
        if puzzle.solvable(board) {
            let path = path_from(board);
            let moves = path.windows(2).map(|step| puzzle.letter(step[0], step[1]));
            output.line(moves.collect::<String>());
        } else {
            output.line("unsolvable");
        }
    }
}

fn main() {
    let boards = read_boards(&mut Input::stdin());
    let puzzle = Puzzle::new(3, 3, &GOAL);
    if boards.len() < MANY_BOARDS {
        let patterns = Patterns::new(&puzzle, &[&[1, 4], &[2, 3, 5], &[6, 7, 8]]);
        print_moves(&puzzle, &boards, |start| {
            let moves = |&board: &Board| puzzle.moves(board).map(|next| (next, 1));
            let estimate = |&board: &Board| patterns.estimate(board);
            let search = astar(hashed(), [start], moves, estimate, |&b| b == puzzle.goal);
            search.path().expect("the board is solvable")
        });
    } else {
        let table = distances_by(puzzle.board_count(), |&board| puzzle.rank(board));
        let search = bfs(table, [puzzle.goal], |&board| puzzle.moves(board), |_| false);
        let nearer = |board: &Board| {
            let left = search.distance_to(board)?.checked_sub(1)?;
            puzzle.moves(*board).find(|next| search.distance_to(next) == Some(left))
        };
        print_moves(&puzzle, &boards, |start| successors(Some(start), nearer).collect());
    }
}
