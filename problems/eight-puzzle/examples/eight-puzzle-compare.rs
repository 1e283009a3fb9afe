//! The searches side by side, with a table for each board.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use contest_compare::{run_all, show_table, Ends, Heuristic};
use shared::{hashed::hashed, input::Input, output::Output, puzzle::Puzzle};

fn main() {
    let boards = solution::read_boards(&mut Input::stdin());
    let puzzle = Puzzle::new(3, 3, &solution::GOAL);
    let heuristics = [
        Heuristic { name: "misplaced tiles", estimate: &|&board| puzzle.misplaced(board) },
        Heuristic { name: "Manhattan", estimate: &|&board| puzzle.manhattan(board) },
        Heuristic { name: "linear conflicts", estimate: &|&board| puzzle.linear_conflicts(board) },
    ];
    for (number, &start) in boards.iter().enumerate() {
        if boards.len() > 1 {
            Output::stdout().line(format!(
                "{}board {}",
                if number > 0 { "\n" } else { "" },
                number + 1
            ));
        }
        let ends = Ends { start: Some(start), goal: Some(puzzle.goal) };
        let runs = run_all(hashed, ends, |&board| puzzle.moves(board), &heuristics);
        show_table(&runs, |boards| boards - 1);
    }
}
