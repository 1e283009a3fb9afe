//! The searches side by side, with pictures.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use contest_compare::{run_all, show_grid, Ends, Heuristic};
use shared::{input::Input, table::flat};

fn main() {
    let (grid, start, goal) = solution::read_maze(&mut Input::stdin());
    let ends = Ends { start: Some(start), goal: Some(goal) };
    let manhattan = Heuristic { name: "Manhattan", estimate: &|&cell| grid.manhattan(cell, goal) };
    let runs = run_all(|| flat(grid.size()), ends, |&cell| grid.neighbours4(cell), &[manhattan]);
    show_grid(&grid, start, goal, &runs);
}
