//! CSES 1193, Labyrinth: <https://cses.fi/problemset/task/1193>
//!
//! Every step costs the same, so BFS would do. A* by Manhattan distance reaches fewer cells where
//! walls are few. Each step adds 0 or 2 to the estimated total, so two stacks do the work of its
//! heap.

use shared::grid::Grid;
use shared::input::Input;
use shared::maze::maze_path;

const MAX_SIDE: usize = 4_000;

fn only_cell(grid: &Grid, symbol: u8, input: &Input) -> usize {
    let mut cells = grid.find(symbol);
    match (cells.next(), cells.next()) {
        (Some(cell), None) => cell,
        _ => input.fail(format!("the map needs exactly one {}", char::from(symbol))),
    }
}

/// The grid, the start and the goal.
pub fn read_maze(input: &mut Input) -> (Grid, usize, usize) {
    let (rows, columns) = (input.int(1..=MAX_SIDE), input.int(1..=MAX_SIDE));
    let grid = Grid::new((0..rows).map(|_| input.row(columns, b".#AB")));
    input.end();
    let start = only_cell(&grid, b'A', input);
    let goal = only_cell(&grid, b'B', input);
    (grid, start, goal)
}

fn main() {
    let (grid, start, goal) = read_maze(&mut Input::stdin());
    match maze_path(&grid, start, goal) {
        Some(path) => {
            let letters: String = path.map(|(letter, _)| letter).collect();
            println!("YES\n{}\n{}", letters.len(), letters);
        }
        None => println!("NO"),
    }
}
