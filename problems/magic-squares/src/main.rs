//! Luogu P2730, Magic Squares: <https://www.luogu.com.cn/problem/P2730>
//!
//! BFS tries the moves in the order A, B, C, so its path is the alphabetically first of the
//! shortest. `path_moves` then names each step.

use shared::bfs::bfs;
use shared::input::Input;
use shared::path_moves::path_moves;
use shared::table::flat_by;

/// The cells, clockwise from the top left corner.
type Board = [u8; 8];

/// The factorial of 8.
const BOARDS: usize = 40_320;
const START: Board = *b"12345678";

/// The boards after the moves A, B and C. A swaps the rows, B moves the last column to the front,
/// and C turns the middle four cells clockwise.
fn moves(&[a, b, c, d, e, f, g, h]: &Board) -> [Board; 3] {
    [[h, g, f, e, d, c, b, a], [d, a, b, c, f, g, h, e], [a, g, b, d, e, c, f, h]]
}

/// The board's place among all boards in dictionary order.
fn rank(board: &Board) -> usize {
    let smaller_after = |at: usize| board[at..].iter().filter(|&&cell| cell < board[at]).count();
    (0..8).fold(0, |rank, at| rank * (8 - at) + smaller_after(at))
}

fn main() {
    let mut input = Input::stdin();
    let wanted = START.map(|_| input.symbol(&START));
    input.end();
    if let Some(&missing) = START.iter().find(|number| !wanted.contains(number)) {
        input.fail(format!("the board lacks {}", char::from(missing)));
    }

    let search = bfs(flat_by(BOARDS, rank), [START], moves, |&board| board == wanted);
    let path = search.path().expect("every board can be reached");
    let letters = path_moves(&path, |board| "ABC".chars().zip(moves(board)));
    println!("{}\n{}", letters.len(), letters.iter().collect::<String>());
}
