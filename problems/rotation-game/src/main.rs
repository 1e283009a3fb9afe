//! AcWing 181, The Rotation Game: <https://www.acwing.com/problem/content/183/>
//!
//! A board is the set of cells of each symbol, and is solved when one set is the middle. BFS finds
//! the sets within a few moves of that, which gives IDA* an estimate for all boards. IDA* tries the
//! moves in alphabetical order, so its solution is the first.

use shared::bfs::bfs_within;
use shared::hashed::hashed;
use shared::ida_moves::ida_moves;
use shared::input::Input;

const MAX_BOARDS: usize = 300;
const NEAR: u64 = 5;
const ALL: u32 = (1 << 24) - 1;
const MIDDLE: u32 = 0b111 << 6 | 0b11 << 11 | 0b111 << 15;
/// For each of the moves A to H, its line from the letter's end.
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
/// None undoes the last move. Moves on parallel lines commute, so those come in rising order only.
const AFTER: [&str; 8] =
    ["ABCDEGH", "BCDFGH", "ABCDEFG", "ABDEFH", "CDEFGH", "CDFGH", "ABEFGH", "ABEFH"];

fn pull(cells: u32, letter: u8) -> u32 {
    let line = &LINES[usize::from(letter - b'A')];
    let change = |at: usize| ((cells >> line[at] ^ cells >> line[(at + 1) % 7]) & 1) << line[at];
    (0..7).fold(cells, |pulled, at| pulled ^ change(at))
}

fn main() {
    let (mut input, mut boards) = (Input::stdin(), Vec::new());
    while let first @ 1..=3 = input.int(0..=3_usize) {
        let mut board = [0_u32; 3];
        board[first - 1] = 1;
        (1..24).for_each(|cell| board[input.index(3)] |= 1 << cell);
        if board.map(u32::count_ones) != [8; 3] {
            input.fail("a board needs eight of each symbol");
        } else if boards.len() == MAX_BOARDS {
            input.fail(format!("past the limit of {} boards", MAX_BOARDS));
        }
        boards.push(board);
    }
    input.end();

    let pulls = |&cells: &u32| b"ABCDEFGH".map(|letter| pull(cells, letter));
    let near = bfs_within(hashed(), [MIDDLE], pulls, |_| false, NEAR);
    let left = |cells: &u32| near.distance_to(cells).unwrap_or(NEAR + 1);
    let estimate = |[a, b, c]: &[u32; 3]| left(a).min(left(b)).min(left(c));
    let after = |last: u8| AFTER[usize::from(last - b'A')];
    let moves = |_: &_, last: Option<u8>| last.map_or("ABCDEFGH", after).bytes();
    let apply = |&[a, b, _]: &[u32; 3], letter| {
        let (a, b) = (pull(a, letter), pull(b, letter));
        ([a, b, ALL ^ a ^ b], 1)
    };
    for board in boards {
        let found = ida_moves(board, moves, apply, estimate, |b| b.contains(&MIDDLE), u64::MAX);
        let letters = found.expect("every board has a solution").1;
        let solved = letters.iter().fold(board, |board, &letter| apply(&board, letter).0);
        let symbol = 1 + solved.iter().take_while(|&&cells| cells != MIDDLE).count();
        let shown = String::from_utf8_lossy(&letters);
        println!("{}\n{}", if shown.is_empty() { "No moves needed" } else { &shown }, symbol);
    }
}
