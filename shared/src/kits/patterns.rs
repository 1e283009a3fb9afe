//! Additive pattern tables: the strongest heuristic here for a sliding puzzle.
//!
//! Pick it over Manhattan distance, which it never falls below, wherever the search takes long.
//! A table holds the moves that one group of tiles needs if all other tiles move for free.
//!
//! Needs every tile in just one group, with up to 4 groups of up to 4 tiles. Groups of tiles that
//! lie together in the goal work best. The estimate is admissible, but not consistent.
//!
//! O(cells^tiles) to build a group's table, O(cells) an estimate, and O(1) to follow a move.
//!
//! ```
//! use shared::{patterns::Patterns, puzzle::{Board, Puzzle}};
//!
//! let puzzle = Puzzle::new(3, 3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
//! let patterns = Patterns::new(&puzzle, &[&[1, 2, 3], &[4, 7], &[5, 6, 8]]);
//! let board = Board::new(&[2, 1, 3, 4, 5, 6, 8, 7, 0]).unwrap();
//! assert!(patterns.estimate(board) > puzzle.manhattan(board));
//! ```

use super::pattern_table::fill_table;
use super::puzzle::{Board, Puzzle};

const MOST_GROUPS: usize = 4;
/// A group's table has an entry for each value of its 16 bits in a layout.
const TABLE_SIZE: usize = 1 << 16;

/// A board in the form that the tables look up. A search can carry it along from move to move.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The cell of each tile in 4 bits, with 16 bits to a group.
    direct: u64,
    /// The same for the board's mirror image. That is as far from the goal, so the same tables give
    /// a second estimate.
    mirrored: u64,
}

impl Layout {
    const EMPTY: Self = Self { direct: 0, mirrored: 0 };

    /// Adds the tiles of `other`, or takes them out if they are there.
    #[inline]
    fn toggled(self, other: Self) -> Self {
        Self { direct: self.direct ^ other.direct, mirrored: self.mirrored ^ other.mirrored }
    }
}

/// The tables for one puzzle.
pub struct Patterns<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// The groups' tables, one after another. Pages that no layout touches take no memory.
    tables: Vec<u8>,
    /// For each tile and each cell, the layout of that tile alone on that cell.
    placed: [[Layout; 16]; 16],
}

impl<'a> Patterns<'a> {
    /// Builds a table for each group of tiles. Panics unless each tile but the blank is in just one
    /// group, and on more than 4 groups or more than 4 tiles in one.
    pub fn new(puzzle: &'a Puzzle, groups: &[&[u8]]) -> Self {
        let mut tiles = groups.concat();
        tiles.sort();
        assert!(tiles.into_iter().eq(1..puzzle.cells() as u8), "each tile needs just one group");
        assert!(groups.len() <= MOST_GROUPS, "there may be at most 4 groups");
        assert!(groups.iter().all(|group| group.len() <= 4), "a group has at most 4 tiles");
        let mut tables = vec![0; MOST_GROUPS * TABLE_SIZE];
        for (number, table) in tables.chunks_mut(TABLE_SIZE).enumerate() {
            let group = groups.get(number).copied().unwrap_or_default();
            fill_table(table, puzzle, group);
        }
        Self { puzzle, tables, placed: single_tiles(puzzle, groups) }
    }

    /// A lower bound on the moves from `board` to the goal.
    pub fn estimate(&self, board: Board) -> u64 {
        self.look_up(self.layout(board))
    }

    /// The layout of `board`, in O(cells).
    pub fn layout(&self, board: Board) -> Layout {
        let tiles = (0..self.puzzle.cells()).map(|cell| self.placed[board.tile(cell)][cell]);
        tiles.fold(Layout::EMPTY, Layout::toggled)
    }

    /// The layout after `tile` has moved between two cells, in O(1).
    #[inline]
    pub fn moved(&self, layout: Layout, tile: usize, from: usize, to: usize) -> Layout {
        layout.toggled(self.placed[tile][from]).toggled(self.placed[tile][to])
    }

    /// The `estimate` of the board with this layout, in O(1).
    #[inline]
    pub fn look_up(&self, layout: Layout) -> u64 {
        let larger = self.sum_of_entries(layout.direct).max(self.sum_of_entries(layout.mirrored));
        // Each entry is its moves plus 1. An unsolvable board may meet entries of 0.
        larger.saturating_sub(MOST_GROUPS as u64)
    }

    #[inline]
    fn sum_of_entries(&self, cells: u64) -> u64 {
        // With a known length, the compiler drops the bounds checks.
        let tables = &self.tables[..MOST_GROUPS * TABLE_SIZE];
        let mut sum = 0;
        for group in 0..MOST_GROUPS {
            let group_cells = (cells >> (16 * group)) as usize % TABLE_SIZE;
            sum += u64::from(tables[group * TABLE_SIZE + group_cells]);
        }
        sum
    }
}

/// For each tile and each cell, the layout of that tile alone on that cell.
fn single_tiles(puzzle: &Puzzle, groups: &[&[u8]]) -> [[Layout; 16]; 16] {
    let goal = puzzle.goal;
    let side = puzzle.columns;
    let transpose = |cell: usize| cell % side * side + cell / side;
    let is_symmetric = puzzle.rows == side && transpose(goal.blank()) == goal.blank();
    let mirror = |cell: usize| if is_symmetric { transpose(cell) } else { cell };

    let mut placed = [[Layout::EMPTY; 16]; 16];
    for (number, group) in groups.iter().enumerate() {
        for (member, &tile) in group.iter().enumerate() {
            let tile = usize::from(tile);
            // The tile that takes this one's part in the mirror image.
            let image = goal.tile(mirror(goal.cell_of(tile)));
            for cell in 0..puzzle.cells() {
                let bits = (cell as u64) << (16 * number + 4 * member);
                placed[tile][cell].direct = bits;
                placed[image][mirror(cell)].mirrored = bits;
            }
        }
    }
    placed
}
