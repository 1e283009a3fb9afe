//! CSES 1193, Labyrinth: <https://cses.fi/problemset/task/1193>
//!
//! Every step costs the same, so BFS finds a shortest path. A border of walls saves the bounds
//! checks, and one byte a cell says both whether BFS may enter and which way leads back.

use shared::bfs::bfs;
use shared::grid::Grid;
use shared::input::Input;

const MAX_SIDE: usize = 4_000;

/// The grid, the start and the goal.
pub fn read_maze(input: &mut Input) -> (Grid, usize, usize) {
    let (rows, columns) = (input.int(1..=MAX_SIDE), input.int(1..=MAX_SIDE));
    let grid = Grid::new((0..rows).map(|_| input.row(columns, b".#AB")));
    input.end();
    let only = |symbol: u8| match grid.find(symbol).take(2).collect::<Vec<_>>()[..] {
        [cell] => cell,
        _ => input.fail(format!("the map needs exactly one {}", char::from(symbol))),
    };
    let (start, goal) = (only(b'A'), only(b'B'));
    (grid, start, goal)
}

fn main() {
    let (grid, start, goal) = read_maze(&mut Input::stdin());
    // Searching from the goal makes the way back the way forward.
    let search = bfs(grid.trail(), [goal], |&cell| grid.around4(cell), |&cell| cell == start);
    if let Some(length) = search.distance() {
        let mut last = start;
        let steps = search.back_from(&start).skip(1);
        let letters = steps.map(|cell| grid.letter(std::mem::replace(&mut last, cell), cell));
        println!("YES\n{}\n{}", length, letters.collect::<String>());
    } else {
        println!("NO");
    }
}
