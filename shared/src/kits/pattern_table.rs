//! Part of `patterns`: the table of one group of tiles, by a BFS back from the goal.
//!
//! A layout has 4 bits for the cell of each tile, with the group's first tile lowest. The search
//! works on a block of 16 layouts at a time, which differ only in that first tile. Its steps use
//! arithmetic in place of branches, so that each compiles to a few vector instructions.

use super::bit_members::members;
use super::puzzle::Puzzle;
use std::array::from_fn;

/// For each cell of the first tile, a set of cells with a bit for each.
type Block = [u16; 16];

/// Gives each layout of `group` its moves plus 1, and leaves 0 where no moves lead. Only the moves
/// of the group's own tiles count.
pub(super) fn fill_table(table: &mut [u8], puzzle: &Puzzle, group: &[u8]) {
    if group.is_empty() {
        table[0] = 1;
        return;
    }
    let home_of = |&tile: &u8| puzzle.goal.cell_of(tile.into());
    let goal_layout = group.iter().map(home_of).rfold(0, |layout, home| (layout << 4) | home);
    let mut search = Search::new(puzzle, group.len() - 1, goal_layout);
    let mut layer = vec![goal_layout / 16];
    let mut moves_plus_one = 1;
    while !layer.is_empty() {
        // The whole layer settles before any tile moves, so that no layout moves twice in a layer.
        for &block in &layer {
            let blanks = search.settle(block);
            note_new_layouts(&mut table[16 * block..][..16], &blanks, moves_plus_one);
        }
        for block in layer.drain(..) {
            search.expand(block);
        }
        layer.extend(search.unsettled_blocks());
        moves_plus_one += 1;
    }
}

/// The BFS, whose states are a layout and the cell of the blank.
struct Search<'a> {
    puzzle: &'a Puzzle,
    /// The number of tiles after the first.
    other_count: usize,
    first_moves: [FirstMove; 4],
    /// The cells on which each layout has had the blank, and those of them that have settled.
    reached: Vec<Block>,
    settled: Vec<Block>,
}

impl<'a> Search<'a> {
    fn new(puzzle: &'a Puzzle, other_count: usize, goal_layout: usize) -> Self {
        let settled = vec![[0; 16]; 1 << (4 * other_count)];
        let mut reached = settled.clone();
        reached[goal_layout / 16][goal_layout % 16] = 1 << puzzle.goal.blank();
        Self { puzzle, other_count, first_moves: FirstMove::all(puzzle), reached, settled }
    }

    /// Adds the cells that the blank can go to for free, and returns all its cells.
    #[inline]
    fn settle(&mut self, block: usize) -> Block {
        let taken = (0..self.other_count).map(|other| 1 << cell_of_other(block, other)).sum();
        let blanks = roam(self.puzzle, self.reached[block], taken);
        self.reached[block] = blanks;
        self.settled[block] = blanks;
        blanks
    }

    /// Makes each move of a tile of the group, from the states that have settled.
    #[inline]
    fn expand(&mut self, block: usize) {
        let blanks = self.settled[block];
        slide_first(&self.first_moves, &blanks, &mut self.reached[block]);
        for other in 0..self.other_count {
            slide_other(self.puzzle, block, other, &blanks, &mut self.reached);
        }
    }

    fn unsettled_blocks(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.reached.len()).filter(move |&block| self.reached[block] != self.settled[block])
    }
}

/// The cell of one of the tiles after the first, which is the same in all layouts of a block.
fn cell_of_other(block: usize, other: usize) -> usize {
    (block >> (4 * other)) % 16
}

/// Writes `entry` for each layout that has a blank and no entry yet.
#[inline]
fn note_new_layouts(entries: &mut [u8], blanks: &Block, entry: u8) {
    for (known, &cells) in entries.iter_mut().zip(blanks) {
        let is_new = (*known == 0) & (cells != 0);
        *known += entry * u8::from(is_new);
    }
}

/// Where the blank can go without moving the first tile or one on a `taken` cell.
#[inline]
fn roam(puzzle: &Puzzle, mut blanks: Block, taken: u16) -> Block {
    let side = puzzle.columns;
    let all = u16::MAX >> (16 - puzzle.cells());
    let first_column: u16 = (0..16).step_by(side).map(|cell| 1 << cell).sum();
    let free: Block = from_fn(|first_cell| all & !taken & !(1 << first_cell));
    let with_neighbours = |set: u16| {
        let right = (set << 1) & !first_column;
        let left = (set & !first_column) >> 1;
        set | right | left | (set << side) | (set >> side)
    };
    loop {
        let before = blanks;
        for first_cell in 0..16 {
            blanks[first_cell] = with_neighbours(blanks[first_cell]) & free[first_cell];
        }
        if blanks == before {
            return blanks;
        }
    }
}

/// A move of the first tile in one direction, for each cell that it may go to.
struct FirstMove {
    /// The tile comes from this many cells further on, modulo 16.
    offset: usize,
    /// By the cell that the tile goes to: the bit of the cell that it leaves.
    from: Block,
    /// By the same cell: that cell's own bit, or 0 if the two cells are not neighbours.
    to: Block,
}

impl FirstMove {
    fn all(puzzle: &Puzzle) -> [Self; 4] {
        // From the right, the left, below and above. Modulo 16, 15 is -1.
        [1, 15, puzzle.columns, 16 - puzzle.columns].map(|offset| {
            let source = |to: usize| (to + offset) % 16;
            let from = from_fn(|to| 1 << source(to));
            let to = from_fn(|to| puzzle.beside[source(to)] & (1 << to));
            Self { offset, from, to }
        })
    }
}

/// Moves the first tile to wherever the blank can be, which leaves the blank on the tile's cell.
#[inline]
fn slide_first(moves: &[FirstMove; 4], blanks: &Block, reached: &mut Block) {
    // With the block written twice, an offset modulo 16 is a plain slice.
    let twice: [u16; 32] = from_fn(|first_cell| blanks[first_cell % 16]);
    for FirstMove { offset, from, to } in moves {
        let blanks_before = &twice[*offset..][..16];
        for first_cell in 0..16 {
            let can_move = blanks_before[first_cell] & to[first_cell] != 0;
            reached[first_cell] |= from[first_cell] * u16::from(can_move);
        }
    }
}

/// As `slide_first`, for another tile. Its move leads to another block.
#[inline]
fn slide_other(puzzle: &Puzzle, block: usize, other: usize, blanks: &Block, reached: &mut [Block]) {
    let from = cell_of_other(block, other);
    for to in members(puzzle.beside[from].into()) {
        let next_block = block ^ ((from ^ to) << (4 * other));
        for (cells, before) in reached[next_block].iter_mut().zip(blanks) {
            let can_move = (before >> to) & 1;
            *cells |= can_move << from;
        }
    }
}
