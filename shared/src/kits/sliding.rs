//! A sliding puzzle as a `Space` for IDA*, with pattern tables for its heuristic.
//!
//! Pick it for the fewest moves on one board, and above all for more than 9 cells, where the boards
//! soon become too many to store.
//!
//! Needs a solvable board, or a finite limit for IDA*.
//!
//! O(1) a move, as each move updates the estimate.
//!
//! ```
//! use shared::{ida_star::ida_star, patterns::Patterns, puzzle::{Board, Puzzle}, sliding::Sliding};
//!
//! let puzzle = Puzzle::new(3, 3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
//! let patterns = Patterns::new(&puzzle, &[&[1, 2, 3], &[4, 7], &[5, 6, 8]]);
//! let start = Board::new(&[8, 6, 7, 2, 5, 4, 3, 0, 1]).unwrap();
//! let (length, slides) = ida_star(&mut Sliding::new(&patterns, start), u64::MAX).unwrap();
//! assert_eq!((length, slides[0].to), (31, 7));
//! ```

use super::ida_star::Space;
use super::patterns::{Layout, Patterns};
use super::puzzle::Board;

/// A tile's move from its cell to the blank's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The cell that the tile leaves.
    pub from: u8,
    /// The cell where the blank was.
    pub to: u8,
}

/// The slides that a board allows, as an iterator.
pub struct Slides {
    /// A bit for each cell whose tile may slide to the blank's cell `to`.
    cells: u16,
    to: u8,
}

impl Iterator for Slides {
    type Item = Slide;

    fn next(&mut self) -> Option<Slide> {
        if self.cells == 0 {
            return None;
        }
        let from = self.cells.trailing_zeros() as u8;
        self.cells &= self.cells - 1;
        Some(Slide { from, to: self.to })
    }
}

/// A board that `ida_star` can solve. Each `Slide` costs 1.
pub struct Sliding<'a> {
    patterns: &'a Patterns<'a>,
    board: Board,
    layout: Layout,
}

impl<'a> Sliding<'a> {
    /// Starts at `board`, and aims for the goal of the puzzle that `patterns` was built for.
    pub fn new(patterns: &'a Patterns<'a>, board: Board) -> Self {
        Self { patterns, board, layout: patterns.layout(board) }
    }
}

impl Space for Sliding<'_> {
    type Move = Slide;
    type Moves = Slides;
    type Key = Board;

    #[inline]
    fn moves(&self, last: Option<Slide>) -> Slides {
        let (blank, way_back) = match last {
            Some(last) => (last.from, 1 << last.to),
            None => (self.board.blank() as u8, 0),
        };
        Slides { cells: self.patterns.puzzle.beside[cell_index(blank)] & !way_back, to: blank }
    }

    #[inline]
    fn apply(&mut self, slide: Slide) -> u64 {
        let (from, to) = (cell_index(slide.from), cell_index(slide.to));
        self.layout = self.patterns.moved(self.layout, self.board.tile(from), from, to);
        self.board = self.board.slide(from, to);
        1
    }

    #[inline]
    fn undo(&mut self, Slide { from, to }: Slide) {
        self.apply(Slide { from: to, to: from });
    }

    #[inline]
    fn estimate(&self) -> u64 {
        self.patterns.look_up(self.layout)
    }

    fn is_goal(&self) -> bool {
        self.board == self.patterns.puzzle.goal
    }

    fn key(&self) -> Board {
        self.board
    }
}

/// A cell is below 16 already. The `% 16` proves it to the compiler, which then drops a bounds check
/// at each move.
#[inline]
fn cell_index(cell: u8) -> usize {
    usize::from(cell % 16)
}
