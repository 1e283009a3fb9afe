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

/// The cell of each tile in 4 bits, with 16 bits to a group, for a board and for its mirror image.
/// The image is as far from the goal, so the same tables give a second estimate.
#[derive(Clone, Copy)]
pub struct Layout([u64; 2]);

pub struct Patterns<'a> {
    pub(super) puzzle: &'a Puzzle,
    tables: [Vec<u8>; 4],
    // What a tile on a cell adds to a layout.
    bits: [[[u64; 2]; 16]; 16],
}

impl<'a> Patterns<'a> {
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
        let tables = [0, 1, 2, 3].map(|at| table(puzzle, groups.get(at).unwrap_or(&&[][..])));
        Self { puzzle, tables, bits }
    }

    #[inline]
    pub fn estimate(&self, board: Board) -> u64 {
        self.look_up(self.layout(board))
    }

    #[inline]
    pub fn layout(&self, board: Board) -> Layout {
        let bits = |cell: usize| self.bits[board.tile(cell)][cell];
        Layout([0, 1].map(|view| (0..self.puzzle.cells()).map(|cell| bits(cell)[view]).sum()))
    }

    #[inline]
    pub fn moved(&self, layout: Layout, tile: usize, from: usize, to: usize) -> Layout {
        let bits = &self.bits[tile];
        Layout([0, 1].map(|view| layout.0[view] ^ bits[from][view] ^ bits[to][view]))
    }

    #[inline]
    pub fn look_up(&self, layout: Layout) -> u64 {
        let entry = |bits: u64, at: usize| self.tables[at][usize::from((bits >> (16 * at)) as u16)];
        let sum = |bits: u64| (0..4).map(|at| u64::from(entry(bits, at))).sum::<u64>();
        // An unsolvable board may have a layout that no table has seen.
        sum(layout.0[0]).max(sum(layout.0[1])).saturating_sub(4)
    }
}

// An entry is the moves plus 1, so that untouched zeroed pages mean "not seen".
fn table(puzzle: &Puzzle, group: &[u8]) -> Vec<u8> {
    let (cells, side, size) = (puzzle.cells(), puzzle.columns, group.len());
    let homes =
        group.iter().rfold(0, |homes, &tile| (homes << 4) | puzzle.goal.cell_of(tile.into()));
    let left_edge: usize = (0..cells).step_by(side).map(|cell| 1 << cell).sum();
    // A set of cells, a bit each, and the cells beside it.
    let widen = |set: usize| {
        set | ((set << 1) & !left_edge) | ((set & !left_edge) >> 1) | (set << side) | (set >> side)
    };

    // BFS back from the goal. `blanks` holds the cells on which each layout has had the blank.
    let (mut table, mut blanks) = (vec![0; 1 << (4 * size)], vec![0_u16; 1 << (4 * size)]);
    blanks[homes] = 1 << puzzle.goal.blank();
    let (mut layer, mut next_layer, mut entry) = (vec![homes as u16], Vec::new(), 1);
    while !layer.is_empty() {
        let mut queued = 0;
        for layout in layer.drain(..).map(usize::from) {
            table[layout] += entry * u8::from(table[layout] == 0);
            let cell = |at: usize| (layout >> (4 * at)) & 15;
            let free = (0..size).fold((1 << cells) - 1, |free, at| free ^ (1 << cell(at)));
            let (mut region, mut before) = (usize::from(blanks[layout]) & free, 0);
            while region != before {
                before = (0..3).fold(region, |region, _| widen(region) & free);
                region = widen(before) & free;
            }
            blanks[layout] = region as u16;
            if next_layer.len() < queued + 16 {
                next_layer.resize(queued + 256, 0);
            }
            for (at, from) in (0..size).map(|at| (at, cell(at))) {
                let mut targets = usize::from(puzzle.beside[from]) & region;
                while targets != 0 {
                    let next = layout ^ ((from ^ targets.trailing_zeros() as usize) << (4 * at));
                    targets &= targets - 1;
                    // The blank is never on the first tile's cell, so that bit can mean "queued".
                    // A branch on what the move finds would be hard to predict.
                    let is_new = (!blanks[next] >> from) & 1;
                    next_layer[queued] = next as u16;
                    queued += usize::from(is_new & !(blanks[next] >> (next & 15)));
                    blanks[next] |= (1 << from) | (is_new << (next & 15));
                }
            }
        }
        layer.extend_from_slice(&next_layer[..queued]);
        entry += 1;
    }
    table
}
