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

use super::puzzle::{Board, Puzzle};
use std::array::from_fn;

/// A board in the form that the tables look up. A search can carry it along from move to move.
/// The cell of each tile in 4 bits, with 16 bits to a group, for the board and for its mirror image.
/// The image is as far from the goal, so the same tables give a second estimate.
#[derive(Clone, Copy)]
pub struct Layout([u64; 2]);

/// The tables for one puzzle.
pub struct Patterns<'a> {
    pub(super) puzzle: &'a Puzzle,
    // An entry for each 16 bits of each group. Pages that no layout touches take no memory.
    tables: Vec<u8>,
    // What a tile on a cell adds to a layout.
    bits: [[[u64; 2]; 16]; 16],
}

impl<'a> Patterns<'a> {
    /// Builds a table for each group of tiles. Panics unless each tile but the blank is in just one
    /// group, and on more than 4 groups or more than 4 tiles in one.
    pub fn new(puzzle: &'a Puzzle, groups: &[&[u8]]) -> Self {
        let (cells, side, goal) = (puzzle.cells(), puzzle.columns, puzzle.goal);
        let mut tiles = groups.concat();
        tiles.sort();
        assert!(tiles.into_iter().eq(1..cells as u8), "each tile needs just one group");
        assert!(groups.len() <= 4, "there may be at most 4 groups");
        assert!(groups.iter().all(|group| group.len() <= 4), "a group has at most 4 tiles");
        let transpose = |cell: usize| cell % side * side + cell / side;
        let symmetric = puzzle.rows == side && transpose(goal.blank()) == goal.blank();
        let mirror = |cell: usize| if symmetric { transpose(cell) } else { cell };

        let mut bits = [[[0; 2]; 16]; 16];
        for (number, group) in groups.iter().enumerate() {
            for (at, &tile) in group.iter().enumerate() {
                let image = goal.tile(mirror(goal.cell_of(tile.into())));
                for cell in 0..cells {
                    let placed = (cell as u64) << (16 * number + 4 * at);
                    bits[usize::from(tile)][cell][0] = placed;
                    bits[image][mirror(cell)][1] = placed;
                }
            }
        }
        let mut tables = vec![0; 4 << 16];
        for (at, table) in tables.chunks_mut(1 << 16).enumerate() {
            fill(table, puzzle, groups.get(at).unwrap_or(&&[][..]));
        }
        Self { puzzle, tables, bits }
    }

    /// A lower bound on the moves from `board` to the goal.
    pub fn estimate(&self, board: Board) -> u64 {
        self.look_up(self.layout(board))
    }

    /// The layout of `board`, in O(cells).
    pub fn layout(&self, board: Board) -> Layout {
        let bits = |cell: usize| self.bits[board.tile(cell)][cell];
        Layout([0, 1].map(|view| (0..self.puzzle.cells()).map(|cell| bits(cell)[view]).sum()))
    }

    /// The layout after `tile` has moved between two cells, in O(1).
    #[inline]
    pub fn moved(&self, layout: Layout, tile: usize, from: usize, to: usize) -> Layout {
        let bits = &self.bits[tile];
        Layout([0, 1].map(|view| layout.0[view] ^ bits[from][view] ^ bits[to][view]))
    }

    /// The `estimate` of the board with this layout, in O(1).
    #[inline]
    pub fn look_up(&self, layout: Layout) -> u64 {
        let tables = &self.tables[..4 << 16];
        let entry = |bits: u64, at: usize| tables[at << 16 | (bits >> (16 * at)) as usize & 0xFFFF];
        let sum = |bits: u64| (0..4).map(|at| u64::from(entry(bits, at))).sum::<u64>();
        // An unsolvable board may have a layout that no table has seen.
        sum(layout.0[0]).max(sum(layout.0[1])).saturating_sub(4)
    }
}

// A set of cells, a bit each, for each cell of a group's first tile. So a block stands for 16
// layouts, and a step on all of them compiles to a few vector instructions.
type Block = [u16; 16];

// BFS back from the goal. An entry is the moves plus 1, or 0 where no moves lead.
fn fill(table: &mut [u8], puzzle: &Puzzle, group: &[u8]) {
    let others = match group.len() {
        0 => return table[0] = 1,
        size => size - 1,
    };
    let cell = |block: usize, other: usize| (block >> (4 * other)) & 15;
    // The first tile moves within its block, and comes from `step` cells further on, modulo 16.
    let first_moves = [1, 15, puzzle.columns, 16 - puzzle.columns].map(|step| {
        let from = |to: usize| (to + step) % 16;
        (step, from_fn(|to| 1 << from(to)), from_fn(|to| puzzle.beside[from(to)] & (1 << to)))
    });

    // The cells on which each layout has had the blank, and those that BFS has gone on from.
    let mut reached = vec![[0; 16]; 1 << (4 * others)];
    let mut expanded = reached.clone();
    let homes =
        group.iter().rfold(0, |homes, &tile| (homes << 4) | puzzle.goal.cell_of(tile.into()));
    reached[homes / 16][homes % 16] = 1 << puzzle.goal.blank();
    let (mut layer, mut entry) = (vec![homes / 16], 1);
    while !layer.is_empty() {
        for &block in &layer {
            let taken = (0..others).map(|other| 1 << cell(block, other)).sum();
            let blanks = roam(puzzle, reached[block], taken);
            (reached[block], expanded[block]) = (blanks, blanks);
            for (known, cells) in table[16 * block..][..16].iter_mut().zip(blanks) {
                *known += entry * u8::from((*known == 0) & (cells != 0));
            }
        }
        for block in layer.drain(..) {
            let blanks = expanded[block];
            let twice: [u16; 32] = from_fn(|first| blanks[first % 16]);
            for (step, from, to) in &first_moves {
                slide_first(&twice[*step..][..16], from, to, &mut reached[block]);
            }
            for (other, from) in (0..others).map(|other| (other, cell(block, other))) {
                let mut targets = puzzle.beside[from];
                while targets != 0 {
                    let to = targets.trailing_zeros() as usize;
                    targets &= targets - 1;
                    let next = block ^ ((from ^ to) << (4 * other));
                    for (cells, before) in reached[next].iter_mut().zip(&blanks) {
                        *cells |= ((before >> to) & 1) << from;
                    }
                }
            }
        }
        layer.extend((0..reached.len()).filter(|&block| reached[block] != expanded[block]));
        entry += 1;
    }
}

// Wherever the blank can be on `to`, the first tile goes there and leaves it on `from`.
#[inline]
fn slide_first(blanks: &[u16], from: &Block, to: &Block, reached: &mut Block) {
    for at in 0..16 {
        reached[at] |= from[at] * u16::from(blanks[at] & to[at] != 0);
    }
}

// Where the blank can go without moving the first tile or one on a `taken` cell.
#[inline]
fn roam(puzzle: &Puzzle, mut blanks: Block, taken: u16) -> Block {
    let (side, all) = (puzzle.columns, u16::MAX >> (16 - puzzle.cells()));
    let has_left = !(0..16).step_by(side).map(|cell| 1 << cell).sum::<u16>();
    let free: Block = from_fn(|first| all & !taken & !(1 << first));
    let widen = |set: u16| {
        set | ((set << 1) & has_left) | ((set & has_left) >> 1) | (set << side) | (set >> side)
    };
    loop {
        let before = blanks;
        for at in 0..16 {
            blanks[at] = widen(blanks[at]) & free[at];
        }
        if blanks == before {
            return blanks;
        }
    }
}
