//! AcWing 181, The Rotation Game: <https://www.acwing.com/problem/content/183/>
//!
//! A board is three sets of cells, one for each symbol. It is solved when one set is the eight
//! middle cells. BFS gives the exact distance of each set near the middle, which is an estimate for
//! IDA*. That tries the moves in alphabetical order, so it finds the alphabetically first of the
//! shortest solutions.

use shared::bfs::bfs_within;
use shared::hashed::hashed;
use shared::ida_moves::ida_moves;
use shared::input::Input;

const MAX_BOARDS: usize = 300;
/// The BFS goes this many moves from the middle.
const NEAR: u64 = 5;
/// A set of cells has a bit for each, in reading order.
const ALL: u32 = (1 << 24) - 1;
const MIDDLE: u32 = 0b111 << 6 | 0b11 << 11 | 0b111 << 15;
/// For each of the moves A to H, the cells of the line that it pulls, from the end with that letter.
const LINES: [[u32; 7]; 8] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [10, 9, 8, 7, 6, 5, 4],
    [19, 18, 17, 16, 15, 14, 13],
    [23, 21, 17, 12, 8, 3, 1],
    [22, 20, 15, 11, 6, 2, 0],
    [13, 14, 15, 16, 17, 18, 19],
    [4, 5, 6, 7, 8, 9, 10],
];
/// The moves worth trying after each of A to H. They leave out the one that undoes it. Moves on
/// parallel lines commute, so those come in rising order only.
const AFTER: [&str; 8] =
    ["ABCDEGH", "BCDFGH", "ABCDEFG", "ABDEFH", "CDEFGH", "CDFGH", "ABEFGH", "ABEFH"];

/// The set of cells of each symbol.
type Board = [u32; 3];

/// A set after a move, which gives each cell of its line what the next cell held.
fn pull(cells: u32, letter: u8) -> u32 {
    let line = &LINES[usize::from(letter - b'A')];
    let mut pulled = cells;
    for at in 0..7 {
        let (cell, next) = (line[at], line[(at + 1) % 7]);
        // The cell's bit flips if it differs from the next cell's. For speed, there is no branch.
        let differs = ((cells >> cell) ^ (cells >> next)) & 1;
        pulled ^= differs << cell;
    }
    pulled
}

fn pull_board([ones, twos, _]: Board, letter: u8) -> Board {
    let (ones, twos) = (pull(ones, letter), pull(twos, letter));
    [ones, twos, ALL ^ ones ^ twos]
}

fn moves_after(last: Option<u8>) -> &'static str {
    match last {
        Some(letter) => AFTER[usize::from(letter - b'A')],
        None => "ABCDEFGH",
    }
}

/// The boards up to the 0 that ends the input.
fn read_boards() -> Vec<Board> {
    let mut input = Input::stdin();
    let mut boards = Vec::new();
    loop {
        let first: usize = input.int(0..=3);
        if first == 0 {
            break;
        }
        let mut board: Board = [0; 3];
        board[first - 1] = 1;
        for cell in 1..24 {
            board[input.index(3)] |= 1 << cell;
        }
        if board.map(u32::count_ones) != [8; 3] {
            input.fail("a board needs eight of each symbol");
        }
        if boards.len() == MAX_BOARDS {
            input.fail(format!("past the limit of {} boards", MAX_BOARDS));
        }
        boards.push(board);
    }
    input.end();
    boards
}

fn main() {
    let boards = read_boards();

    let pulls = |&cells: &u32| b"ABCDEFGH".map(|letter| pull(cells, letter));
    let near = bfs_within(hashed(), [MIDDLE], pulls, |_| false, NEAR);
    let to_middle = |cells: &u32| near.distance_to(cells).unwrap_or(NEAR + 1);
    let estimate =
        |[ones, twos, threes]: &Board| to_middle(ones).min(to_middle(twos)).min(to_middle(threes));
    let moves = |_: &Board, last| moves_after(last).bytes();
    let apply = |&board: &Board, letter| (pull_board(board, letter), 1);
    let is_goal = |board: &Board| board.contains(&MIDDLE);

    for board in boards {
        let found = ida_moves(board, moves, apply, estimate, is_goal, u64::MAX);
        let (_, letters) = found.expect("every board has a solution");
        if letters.is_empty() {
            println!("No moves needed");
        } else {
            println!("{}", String::from_utf8_lossy(&letters));
        }
        let solved = letters.into_iter().fold(board, pull_board);
        let symbol = solved.iter().position(|&cells| cells == MIDDLE).expect("it is solved");
        println!("{}", symbol + 1);
    }
}
