//! A sliding-puzzle kit: packed boards, moves, the parity check, a perfect rank and three heuristics.
//!
//! Pick it for any frame from 2 x 2 up to 16 cells, and any goal. Tile 0 is the blank.
//!
//! Needs boards of the frame's size. Ask `solvable` first: half of all boards have no solution,
//! and a search learns that only after it has seen every board that it can reach.
//!
//! O(1) a move, O(cells) a heuristic or a rank.
//!
//! ```
//! use shared::{astar::astar, hashed::hashed, puzzle::{Board, Puzzle}};
//!
//! let puzzle = Puzzle::new(2, 3, &[1, 2, 3, 4, 5, 0]);
//! let start = Board::new(&[4, 1, 2, 5, 0, 3]).unwrap();
//! assert!(puzzle.solvable(start));
//! let moves = |&board: &Board| puzzle.moves(board).map(|next| (next, 1));
//! let search = astar(hashed(), [start], moves, |&b| puzzle.manhattan(b), |&b| b == puzzle.goal);
//! assert_eq!(search.distance(), Some(5));
//! ```

use super::bit_members::members;

/// A 1 in each of the 16 places of 4 bits.
const ONES: u64 = 0x1111_1111_1111_1111;
/// The longest frame is 2 x 8.
const LONGEST_SIDE: usize = 8;

/// The tile on each cell, packed into one integer. Cells are numbered from 0, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board(u64);

impl Board {
    /// The board with these tiles, row by row. They must be each of `0..tiles.len()` once, and at
    /// most 16. Otherwise the error says which tile is wrong.
    pub fn new(tiles: &[u8]) -> Result<Self, String> {
        for (cell, &tile) in tiles.iter().enumerate() {
            let name = || if tile > 0 { format!("tile {}", tile) } else { "the blank".into() };
            if usize::from(tile) >= tiles.len().min(16) {
                return Err(name() + " is too large for the board");
            }
            if tiles[..cell].contains(&tile) {
                return Err(name() + " is repeated");
            }
        }
        Ok(Self(tiles.iter().rfold(0, |packed, &tile| (packed << 4) | u64::from(tile))))
    }

    /// The tile on `cell`, which is 0 for the blank.
    pub fn tile(self, cell: usize) -> usize {
        (self.0 >> (4 * cell)) as usize & 15
    }

    /// The blank's cell.
    pub fn blank(self) -> usize {
        // The subtraction borrows first at the lowest four bits that are all zero.
        (self.0.wrapping_sub(ONES) & !self.0 & (ONES << 3)).trailing_zeros() as usize / 4
    }

    /// The cell of a tile that is on the board.
    pub fn cell_of(self, tile: usize) -> usize {
        Self(self.0 ^ (ONES * tile as u64)).blank()
    }

    /// The board after the tile on `cell` has moved to the cell `blank`.
    pub fn slide(self, cell: usize, blank: usize) -> Self {
        let tile = self.tile(cell) as u64;
        Self(self.0 ^ (tile << (4 * cell)) ^ (tile << (4 * blank)))
    }
}

/// A frame and its goal. The fields are for reading: to change one, make another `Puzzle`.
pub struct Puzzle {
    /// The frame's height.
    pub rows: usize,
    /// The frame's width.
    pub columns: usize,
    /// The solved board.
    pub goal: Board,
    /// For each cell, a bit for each cell beside it.
    pub(super) beside: [u16; 16],
    /// Where each cell lies, and where each tile lies in the goal.
    places: [Place; 16],
    homes: [Place; 16],
    /// From each cell to each tile's home. 0 for the blank, which moves for free with the tiles.
    steps: [[u8; 16]; 16],
}

#[derive(Clone, Copy)]
struct Place {
    row: usize,
    column: usize,
}

impl Place {
    fn steps_to(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl Puzzle {
    /// The puzzle whose solved board has the tiles `goal`, row by row. Panics on a side below 2, on
    /// more than 16 cells, and on a goal that is not a board of this frame.
    pub fn new(rows: usize, columns: usize, goal: &[u8]) -> Self {
        assert!(rows.min(columns) >= 2, "a frame needs at least 2 rows and 2 columns");
        assert!(rows * columns == goal.len(), "the goal needs one tile for each cell");
        assert!(goal.len() <= 16, "a frame has at most 16 cells");
        let goal = Board::new(goal).expect("the goal is no board");
        let places =
            std::array::from_fn(|cell| Place { row: cell / columns, column: cell % columns });
        let mut homes = places;
        let mut beside = [0; 16];
        let mut steps = [[0; 16]; 16];
        for to in 0..rows * columns {
            let tile = goal.tile(to);
            homes[tile] = places[to];
            for from in 0..rows * columns {
                let apart = places[from].steps_to(places[to]);
                if apart == 1 {
                    beside[from] |= 1 << to;
                }
                if tile > 0 {
                    steps[from][tile] = apart as u8;
                }
            }
        }
        Self { rows, columns, goal, beside, places, homes, steps }
    }

    /// How many cells the frame has.
    pub fn cells(&self) -> usize {
        self.rows * self.columns
    }

    /// The boards one move away, with the blank going up, left, right and down in that order.
    pub fn moves(&self, board: Board) -> impl Iterator<Item = Board> {
        let blank = board.blank();
        members(self.beside[blank].into()).map(move |cell| board.slide(cell, blank))
    }

    /// `u`, `d`, `l` or `r`: where the blank goes in the move between two boards.
    pub fn letter(&self, from: Board, to: Board) -> char {
        let (from, to) = (from.blank(), to.blank());
        let is_sideways = from.abs_diff(to) == 1;
        match (is_sideways, from < to) {
            (true, false) => 'l',
            (true, true) => 'r',
            (false, false) => 'u',
            (false, true) => 'd',
        }
    }

    /// Whether any moves lead from `board` to the goal. It is false for a board of another size.
    /// This is the parity check: it compares the inversions of the board and of the goal.
    pub fn solvable(&self, board: Board) -> bool {
        self.fits(board) && self.parity(board) == self.parity(self.goal)
    }

    /// How many boards are solvable.
    pub fn board_count(&self) -> usize {
        (3..=self.cells()).product()
    }

    /// An index below `board_count()`, different for each solvable board, as `flat_by` needs.
    pub fn rank(&self, board: Board) -> usize {
        // Parity fixes the order of the last two tiles.
        let digits = (3..self.cells()).rev().zip(self.inversions(board));
        digits.fold(board.blank(), |rank, (radix, digit)| rank * radix + digit)
    }

    /// How many tiles are not on their cell in the goal. This is the weakest heuristic.
    pub fn misplaced(&self, board: Board) -> u64 {
        (0..self.cells()).filter(|&cell| self.steps[cell][board.tile(cell)] > 0).count() as u64
    }

    /// The sum of the tiles' distances from their cells in the goal, which is a heuristic.
    pub fn manhattan(&self, board: Board) -> u64 {
        let cells = self.steps[..self.cells()].iter().enumerate();
        cells.map(|(cell, steps)| u64::from(steps[board.tile(cell)])).sum()
    }

    /// A stronger heuristic: Manhattan distance, plus 2 for each tile that must leave its row or
    /// column of the goal to let others pass.
    pub fn linear_conflicts(&self, board: Board) -> u64 {
        let mut rows = [Line::default(); LONGEST_SIDE];
        let mut columns = [Line::default(); LONGEST_SIDE];
        let mut leaving = 0;
        for (cell, place) in self.places[..self.cells()].iter().enumerate() {
            let tile = board.tile(cell);
            let home = self.homes[tile];
            // `&` in place of `&&` avoids a branch.
            let is_in_its_row = (tile > 0) & (home.row == place.row);
            let is_in_its_column = (tile > 0) & (home.column == place.column);
            leaving += rows[place.row].add(home.column, is_in_its_row);
            leaving += columns[place.column].add(home.row, is_in_its_column);
        }
        self.manhattan(board) + 2 * leaving
    }

    /// Whether `board` has just this frame's tiles.
    fn fits(&self, board: Board) -> bool {
        let has_all_tiles = (0..self.cells()).all(|tile| board.cell_of(tile) < self.cells());
        has_all_tiles && (self.cells()..16).all(|cell| board.tile(cell) == 0)
    }

    /// A number, 0 or 1, that no move changes. A vertical move takes a tile past `columns - 1`
    /// others, and the blank to the next row.
    fn parity(&self, board: Board) -> usize {
        let inversions: usize = self.inversions(board).sum();
        let blank_row = self.places[board.blank()].row;
        (inversions + blank_row * (self.columns - 1)) % 2
    }

    /// For each tile in reading order, how many smaller tiles come after it.
    fn inversions(&self, board: Board) -> impl Iterator<Item = usize> {
        let before_blank = (1 << (4 * board.blank())) - 1;
        let without_blank = Board((board.0 & before_blank) | ((board.0 >> 4) & !before_blank));
        // For each tile, 4 bits count the smaller tiles that are still to come. That is faster than
        // counting the bits of a set for each tile. At first, tile t has t - 1 to come.
        let mut smaller_to_come: u64 = 0xEDCB_A987_6543_2100;
        (0..self.cells() - 1).map(move |place| {
            let shift = 4 * without_blank.tile(place);
            let count = (smaller_to_come >> shift) as usize % 16;
            let each_larger_tile = (ONES << 4) << shift;
            smaller_to_come -= each_larger_tile;
            count
        })
    }
}

/// The tiles of one row or column that have their homes in it. Those whose homes form a longest
/// increasing subsequence may stay. Patience sorting finds its length: one tile for each pile.
#[derive(Clone, Copy, Default)]
struct Line {
    /// A bit for the home on top of each pile.
    tops: u16,
}

impl Line {
    /// Adds the next tile if it `belongs` here. Returns 1 if it starts no new pile, so that one more
    /// tile must leave. There is no branch, as the processor could not predict one.
    fn add(&mut self, home: usize, belongs: bool) -> u64 {
        let bit = u16::from(belongs) << home;
        // `-bit` has every bit from `bit` up, and `x & -x` is the lowest bit of `x`.
        let higher_tops = self.tops & bit.wrapping_neg();
        let covered_top = higher_tops & higher_tops.wrapping_neg();
        self.tops ^= bit | covered_top;
        u64::from(covered_top != 0)
    }
}
