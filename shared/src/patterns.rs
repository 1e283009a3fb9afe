//! Additive pattern tables for a sliding puzzle, and the puzzle as a `Space` for IDA*.
//!
//! Pick it for hard boards: it is far stronger than linear conflicts. A table holds the fewest
//! moves that bring one group of tiles home if no other tiles are in the way.
//!
//! Needs every tile in just one group, with up to 4 groups of up to 4 tiles. Groups of tiles that
//! lie together in the goal work best.
//!
//! O(cells^4) to build, in 256 kB. A move updates the tables' indexes in O(1).
//!
//! ```
//! use shared::{ida_star::ida_star, patterns::Patterns, puzzle::{Board, Puzzle}};
//!
//! let puzzle = Puzzle::new(3, 3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
//! let patterns = Patterns::new(&puzzle, &[&[1, 2, 3, 6], &[4, 5, 7, 8]]);
//! let start = Board::new(&[8, 6, 7, 2, 5, 4, 3, 0, 1]).unwrap();
//! let (length, slides) = ida_star(&mut patterns.space(start), u64::MAX).unwrap();
//! assert_eq!((length, slides[0].to), (31, 7));
//! ```
//!
//! Used by: fifteen-puzzle, eight-puzzle-steps.

use super::ida_star::Space;
use super::puzzle::{Board, Puzzle};

pub struct Patterns<'a> {
    puzzle: &'a Puzzle,
    // A layout holds each tile's cell in 4 bits, and each 16 bits of it index one table.
    // An entry is the distance plus 1, so that untouched zeroed pages mean "not seen".
    tables: Vec<u8>,
    // What a tile on a cell adds to the layout of the board, and to that of its mirror image.
    // The image is as far from the goal, so the same tables give a second estimate.
    bits: [[[u64; 2]; 16]; 16],
}

impl<'a> Patterns<'a> {
    pub fn new(puzzle: &'a Puzzle, groups: &[&[u8]]) -> Self {
        let (cells, side, goal) = (puzzle.cells(), puzzle.columns, puzzle.goal);
        let mut tiles = groups.concat();
        tiles.sort_unstable();
        assert!(tiles.into_iter().eq(1..cells as u8), "each tile needs just one group");
        assert!(groups.len() <= 4 && groups.iter().all(|group| group.len() <= 4));
        let transpose = |cell: usize| cell % side * side + cell / side;
        let symmetric = puzzle.rows == side && transpose(goal.blank()) == goal.blank();
        let mirror = |cell: usize| if symmetric { transpose(cell) } else { cell };

        let (mut tables, mut bits) = (vec![0; 4 << 16], [[[0; 2]; 16]; 16]);
        for (number, table) in tables.chunks_mut(1 << 16).enumerate() {
            let (group, mut homes) = (groups.get(number).copied().unwrap_or(&[]), 0);
            for (at, &tile) in group.iter().enumerate() {
                let home = (0..cells).position(|cell| goal.tile(cell) == tile.into()).unwrap_or(0);
                homes |= home << (4 * at);
                for cell in 0..cells {
                    let placed = (cell as u64) << (16 * number + 4 * at);
                    bits[usize::from(tile)][cell][0] = placed;
                    bits[goal.tile(mirror(home))][mirror(cell)][1] = placed;
                }
            }
            fill(table, puzzle, group.len(), homes as u16);
        }
        Self { puzzle, tables, bits }
    }

    /// The heuristic alone, for A*.
    #[inline]
    pub fn estimate(&self, board: Board) -> u64 {
        self.space(board).estimate()
    }

    #[inline]
    pub fn space(&self, board: Board) -> impl Space<Move = Slide> + '_ {
        let bits = |cell: usize| self.bits[board.tile(cell)][cell];
        let layouts = [0, 1].map(|view| (0..self.puzzle.cells()).map(|c| bits(c)[view]).sum());
        Sliding { patterns: self, board, layouts }
    }
}

// BFS back from the goal. It has no branch on what it finds, which would be hard to predict.
fn fill(table: &mut [u8], puzzle: &Puzzle, size: usize, homes: u16) {
    let (mut queue, mut done, mut queued) = (vec![homes; 1], 0, 1);
    queue.resize((0..size).map(|at| puzzle.cells() - at).product::<usize>() + 1, 0);
    table[usize::from(homes)] = 1;
    // The cells beside each cell, padded with the cell itself, which is never free.
    let mut around = [[0; 4]; 16];
    for (cell, around) in around.iter_mut().enumerate() {
        let mut beside = (0..16).filter(|other| (puzzle.beside[cell] >> other) & 1 == 1);
        *around = [(); 4].map(|_| beside.next().unwrap_or(cell));
    }
    while done < queued {
        let layout = usize::from(queue[done]);
        let cell = |at: usize| (layout >> (4 * at)) & 15;
        let taken = (0..size).fold(0, |taken, at| taken | (1 << cell(at)));
        let distance = table[layout] + 1;
        for at in 0..size {
            for to in around[cell(at)] {
                let next = layout ^ ((cell(at) ^ to) << (4 * at));
                let new = ((taken >> to) & 1 == 0) & (table[next] == 0);
                table[next] += distance * u8::from(new);
                queue[queued] = next as u16;
                queued += usize::from(new);
            }
        }
        done += 1;
    }
}

/// A tile's move from its cell to the blank's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: u8,
    pub to: u8,
}

struct Slides {
    cells: u16,
    to: u8,
}

impl Iterator for Slides {
    type Item = Slide;

    #[inline]
    fn next(&mut self) -> Option<Slide> {
        let from = (self.cells != 0).then(|| self.cells.trailing_zeros() as u8)?;
        self.cells &= self.cells - 1;
        Some(Slide { from, to: self.to })
    }
}

struct Sliding<'a> {
    patterns: &'a Patterns<'a>,
    board: Board,
    layouts: [u64; 2],
}

impl Space for Sliding<'_> {
    type Move = Slide;
    type Moves = Slides;
    type Key = Board;

    #[inline]
    fn moves(&self, last: Option<Slide>) -> Slides {
        let (to, back) =
            last.map_or((self.board.blank() as u8, 0), |last| (last.from, 1 << last.to));
        Slides { cells: self.patterns.puzzle.beside[usize::from(to & 15)] & !back, to }
    }

    #[inline]
    fn apply(&mut self, slide: Slide) -> u64 {
        let (from, to) = (usize::from(slide.from & 15), usize::from(slide.to & 15));
        let bits = &self.patterns.bits[self.board.tile(from)];
        self.layouts = [0, 1].map(|view| self.layouts[view] ^ bits[from][view] ^ bits[to][view]);
        self.board = self.board.slide(from, to);
        1
    }

    #[inline]
    fn undo(&mut self, Slide { from, to }: Slide) {
        self.apply(Slide { from: to, to: from });
    }

    #[inline]
    fn estimate(&self) -> u64 {
        let tables = &self.patterns.tables[..4 << 16];
        let entry =
            |layout: u64, at: usize| tables[(at << 16) + usize::from((layout >> (16 * at)) as u16)];
        let sum = |layout: u64| (0..4).map(|at| u64::from(entry(layout, at))).sum::<u64>() - 4;
        sum(self.layouts[0]).max(sum(self.layouts[1]))
    }

    #[inline]
    fn is_goal(&self) -> bool {
        self.board == self.patterns.puzzle.goal
    }

    fn key(&self) -> Board {
        self.board
    }
}
