//! A shortest path between two cells of a grid, by 4 neighbours: A* with no heap (Hadlock).
//!
//! Pick it over `bfs` for a large maze with plain moves. A step leads either toward the goal or
//! away from it, so a path's length is the Manhattan distance plus twice its steps away. Two stacks
//! therefore do the work of a heap.
//!
//! Needs fewer than 2^32 cells.
//!
//! O(1) for each cell reached. Where walls are few, it reaches little but the path. Where it must
//! reach all cells, as with no path, it takes up to twice as long as `bfs`.
//!
//! ```
//! use shared::{grid::Grid, maze::maze_path};
//!
//! let grid = Grid::new(["A#B", "..."]);
//! let path = maze_path(&grid, grid.cell(0, 0), grid.cell(0, 2)).unwrap();
//! assert_eq!(path.len(), 4);
//! assert_eq!(path.map(|(letter, _cell)| letter).collect::<String>(), "DRRU");
//! ```

use super::grid::Grid;

/// An iterator over the steps: each one's letter, and the cell that it leads to.
pub struct MazePath {
    /// 0 for an open cell that was not reached, or else the letter of its step toward the goal.
    marks: Vec<u8>,
    stride: usize,
    cell: usize,
    steps_left: usize,
}

/// A cell that waits on a stack, with the letter of the step by which it leads to the goal.
struct Waiting {
    cell: u32,
    /// Carried along, which saves a division.
    column: u32,
    letter: u8,
}

/// The steps of a shortest path from `start` to `goal`. It returns `None` if there is no path, or
/// if either end is a wall.
pub fn maze_path<T: Copy + PartialEq>(
    grid: &Grid<T>,
    start: usize,
    goal: usize,
) -> Option<MazePath> {
    let mut marks = grid.wall_marks();
    let stride = grid.stride();
    let start_column = (start % stride) as u32;
    let start_row_begins = start - start % stride;
    // Searching from the goal makes the way back the way forward. So the two stacks hold the cells
    // that a step toward the start has reached, and those that took one more step away from it.
    let mut toward =
        &mut vec![Waiting { cell: goal as u32, column: (goal % stride) as u32, letter: b'.' }];
    let mut away = &mut Vec::new();
    let mut length = grid.manhattan(start, goal) as usize;
    let mut tidy_at = 1 << 19;
    while !toward.is_empty() {
        while let Some(Waiting { cell, column, letter }) = toward.pop() {
            let cell = cell as usize;
            if marks[cell] != 0 {
                continue;
            }
            marks[cell] = letter;
            if cell == start {
                return Some(MazePath { marks, stride, cell, steps_left: length });
            }
            let mut offer = |to: usize, column: u32, letter: u8, is_toward: bool| {
                if marks[to] == 0 {
                    let stack = if is_toward { &mut toward } else { &mut away };
                    stack.push(Waiting { cell: to as u32, column, letter });
                }
            };
            offer(cell - stride, column, b'D', cell >= start_row_begins + stride);
            offer(cell + stride, column, b'U', cell < start_row_begins);
            offer(cell - 1, column - 1, b'R', column > start_column);
            offer(cell + 1, column + 1, b'L', column < start_column);
            if away.len() > tidy_at {
                break;
            }
        }
        if toward.is_empty() {
            std::mem::swap(&mut toward, &mut away);
            length += 2;
        } else {
            // On open ground, steps toward the start have since reached nearly all of these.
            away.retain(|waiting| marks[waiting.cell as usize] == 0);
            tidy_at = tidy_at.max(2 * away.len());
        }
    }
    None
}

impl Iterator for MazePath {
    type Item = (char, usize);

    #[inline]
    fn next(&mut self) -> Option<(char, usize)> {
        if self.steps_left == 0 {
            return None;
        }
        self.steps_left -= 1;
        let (letter, next) = match self.marks[self.cell] {
            b'D' => ('D', self.cell + self.stride),
            b'U' => ('U', self.cell - self.stride),
            b'R' => ('R', self.cell + 1),
            _ => ('L', self.cell - 1),
        };
        self.cell = next;
        Some((letter, next))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.steps_left, Some(self.steps_left))
    }
}

impl ExactSizeIterator for MazePath {}
