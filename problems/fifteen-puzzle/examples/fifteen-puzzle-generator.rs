//! A board at most 45 moves from the goal. Some small ones have two tiles swapped, and no answer.

use shared::generator::generate;
use shared::output::Output;
use shared::random::Random;

/// For each cell, the cell where its tile belongs.
type Board = [usize; 16];

const BLANK: usize = 15;

fn main() {
    generate(
        small,
        &[
            ("random", |random, output| print(output, scrambled(random, 45))),
            ("far-tiles", |random, output| print(output, hardest_by(random, manhattan))),
            ("crossed-tiles", |random, output| print(output, hardest_by(random, crossings))),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (swapped, moves) = (random.chance(15), random.int(0..=32));
    let board = scrambled(random, moves);
    let relabel = |home| match home {
        13 | 14 if swapped => 27 - home,
        _ => home,
    };
    print(output, board.map(relabel));
}

fn scrambled(random: &mut Random, moves: usize) -> Board {
    let mut board: Board = std::array::from_fn(|cell| cell);
    let (mut blank, mut came_from) = (BLANK, BLANK);
    for _ in 0..moves {
        let onward: Vec<_> =
            (0..16).filter(|&to| apart(blank, to) == 1 && to != came_from).collect();
        (came_from, blank) = (blank, random.pick(&onward));
        board.swap(came_from, blank);
    }
    board
}

fn hardest_by(random: &mut Random, score: fn(&Board) -> usize) -> Board {
    (0..20_000).map(|_| scrambled(random, 45)).max_by_key(score).unwrap()
}

fn manhattan(board: &Board) -> usize {
    (0..16).filter(|&cell| board[cell] != BLANK).map(|cell| apart(cell, board[cell])).sum()
}

/// Pairs of tiles in the wrong order in their own row or column, which Manhattan distance misses.
fn crossings(board: &Board) -> usize {
    let crossed = |&(a, b): &(usize, usize)| {
        let others = [b, board[a], board[b]];
        let in_line =
            others.iter().all(|c| c / 4 == a / 4) || others.iter().all(|c| c % 4 == a % 4);
        in_line && board[a] != BLANK && board[a] > board[b]
    };
    (0..16).flat_map(|b| (0..b).map(move |a| (a, b))).filter(crossed).count()
}

fn apart(cell: usize, other: usize) -> usize {
    (cell / 4).abs_diff(other / 4) + (cell % 4).abs_diff(other % 4)
}

fn print(output: &mut Output, board: Board) {
    board.map(|home| (home + 1) % 16).chunks(4).for_each(|row| output.line(row));
}
