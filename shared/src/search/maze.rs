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

/// The mark of an open cell that the search has not reached, as `Grid::wall_marks` gives it.
const UNREACHED: u8 = 0;
/// The mark of the goal, from which no step is left to take.
const GOAL: u8 = b'.';
/// A stack of up to this many cells takes a few MB, and is not worth thinning out.
const SHORT_STACK: usize = 1 << 19;

/// An iterator over the steps: each one's letter, and the cell that it leads to.
pub struct MazePath {
    /// Each cell of the path but the goal is marked with the letter of its step.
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
    // The search runs from the goal to the start, so that each cell's letter points at the goal,
    // and the path needs no reversing.
    let mut marks = grid.wall_marks();
    let stride = grid.stride();
    let target = Target::new(start, stride);
    let first = Waiting { cell: goal as u32, column: (goal % stride) as u32, letter: GOAL };
    // The cells of this round, and those that took one more step away from the start. They are
    // references because a winding maze swaps them at every other step.
    let mut this_round = &mut vec![first];
    let mut next_round = &mut Vec::new();
    let mut length = grid.manhattan(start, goal) as usize;
    let mut longest_stack = SHORT_STACK;
    while !this_round.is_empty() {
        while let Some(waiting) = this_round.pop() {
            let cell = waiting.cell as usize;
            if marks[cell] != UNREACHED {
                continue;
            }
            marks[cell] = waiting.letter;
            if cell == start {
                return Some(MazePath { marks, stride, cell, steps_left: length });
            }
            target.offer_neighbours(&waiting, |to, column, letter, is_nearer| {
                if marks[to] == UNREACHED {
                    let stack = if is_nearer { &mut this_round } else { &mut next_round };
                    stack.push(Waiting { cell: to as u32, column, letter });
                }
            });
            if next_round.len() > longest_stack {
                drop_reached(next_round, &marks);
                longest_stack = longest_stack.max(2 * next_round.len());
            }
        }
        std::mem::swap(&mut this_round, &mut next_round);
        length += 2;
    }
    None
}

/// Where the cell lies that the search heads for.
struct Target {
    column: u32,
    /// The first cell of its row.
    row_begins: usize,
    stride: usize,
}

impl Target {
    fn new(cell: usize, stride: usize) -> Self {
        let column = cell % stride;
        Self { column: column as u32, row_begins: cell - column, stride }
    }

    /// Hands `offer` each cell around `here`, with its column, the letter of its step back to
    /// `here`, and whether it is nearer to this target.
    #[inline(always)]
    fn offer_neighbours(&self, here: &Waiting, mut offer: impl FnMut(usize, u32, u8, bool)) {
        let (cell, column) = (here.cell as usize, here.column);
        let is_below = cell >= self.row_begins + self.stride;
        let is_above = cell < self.row_begins;
        offer(cell - self.stride, column, b'D', is_below);
        offer(cell + self.stride, column, b'U', is_above);
        offer(cell - 1, column - 1, b'R', column > self.column);
        offer(cell + 1, column + 1, b'L', column < self.column);
    }
}

/// Saves memory on open ground, where a round reaches most cells that wait for the next round.
#[cold]
fn drop_reached(stack: &mut Vec<Waiting>, marks: &[u8]) {
    stack.retain(|waiting| marks[waiting.cell as usize] == UNREACHED);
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
