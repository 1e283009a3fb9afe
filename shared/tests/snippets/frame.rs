//! A sliding puzzle with a random goal, beside its boards as plain lists of tiles.

use crate::brute;
use shared::puzzle::{Board, Puzzle};
use shared::random::Random;
use std::collections::BTreeMap;

/// Few enough boards to search them all.
pub const SMALL: [(usize, usize); 5] = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)];
pub const LARGE: [(usize, usize); 8] =
    [(3, 3), (3, 4), (4, 3), (3, 5), (5, 3), (2, 8), (8, 2), (4, 4)];

pub struct Frame {
    pub puzzle: Puzzle,
    pub goal: Vec<u8>,
    columns: usize,
}

impl Frame {
    pub fn random(random: &mut Random, (rows, columns): (usize, usize)) -> Self {
        let goal = shuffled_tiles(random, rows * columns);
        Self { puzzle: Puzzle::new(rows, columns, &goal), goal, columns }
    }

    /// Every board up to `most` moves from the goal, with its distance.
    pub fn boards_within(&self, most: u64) -> BTreeMap<Vec<u8>, u64> {
        brute::steps(self.goal.clone(), most, |tiles| self.moves(tiles))
    }

    pub fn moves(&self, tiles: &[u8]) -> Vec<Vec<u8>> {
        brute::slides(tiles, self.columns).into_iter().map(|slide| slide.1).collect()
    }

    pub fn scrambled(&self, random: &mut Random, moves: usize) -> Vec<u8> {
        (0..moves).fold(self.goal.clone(), |tiles, _| random.pick(&self.moves(&tiles)))
    }
}

/// Each small frame with all its solvable boards, and each large one with those near its goal.
pub fn solved_frames(random: &mut Random) -> Vec<(Frame, BTreeMap<Vec<u8>, u64>)> {
    let depths = SMALL.map(|shape| (shape, u64::MAX)).into_iter().chain(LARGE.map(|s| (s, 10)));
    let solved = |(shape, depth)| {
        let frame = Frame::random(random, shape);
        let boards = frame.boards_within(depth);
        (frame, boards)
    };
    depths.map(solved).collect()
}

pub fn shuffled_tiles(random: &mut Random, cells: usize) -> Vec<u8> {
    let mut tiles: Vec<u8> = (0..cells as u8).collect();
    random.shuffle(&mut tiles);
    tiles
}

pub fn board(tiles: &[u8]) -> Board {
    Board::new(tiles).unwrap()
}
