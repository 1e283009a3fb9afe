//! The searches side by side, with a table for each board.

#[path = "../../../scripts/compare/mod.rs"]
mod compare;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use compare::{run_all, table, Ends, Heuristic};
use shared::{hashed::hashed, input::Input, output::Output, puzzle::Puzzle};

fn main() {
    let boards = solution::read_boards(&mut Input::stdin());
    let (puzzle, mut output) = (Puzzle::new(3, 3, &solution::GOAL), Output::stdout());
    let heuristics = [
        Heuristic { name: "misplaced tiles", estimate: &|&board| puzzle.misplaced(board) },
        Heuristic { name: "Manhattan", estimate: &|&board| puzzle.manhattan(board) },
        Heuristic { name: "linear conflicts", estimate: &|&board| puzzle.linear_conflicts(board) },
    ];
    for (number, &start) in boards.iter().enumerate() {
        if boards.len() > 1 {
            output.line(format!("{}board {}", if number > 0 { "\n" } else { "" }, number + 1));
        }
        let ends = Ends { start: Some(start), goal: Some(puzzle.goal) };
        let runs = run_all(hashed, ends, |&board| puzzle.moves(board), &heuristics);
        output.line(table(&runs, |boards| boards - 1));
        output.flush();
    }
}
