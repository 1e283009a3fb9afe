//! Accepts, for each board, any shortest string of moves that solves it.

use shared::checker::{check, ensure};
use shared::input::Input;
use std::collections::{HashMap, VecDeque};
use std::io::Cursor;

type Board = [u8; 9];

const GOAL: Board = *b"12345678x";
const UNSOLVABLE: &str = "unsolvable";

fn main() {
    check(|input, actual, expected| {
        let boards = read_boards(input);
        ensure(actual.len() <= boards.len(), "more lines than boards")?;
        let fewest = match expected {
            [] => fewest_moves(&boards),
            _ => (0..boards.len())
                .map(|at| line(expected, at))
                .map(|moves| (moves != UNSOLVABLE).then_some(moves.len()))
                .collect(),
        };
        boards.iter().enumerate().try_for_each(|(at, &board)| {
            judge(board, line(actual, at), fewest[at])
                .map_err(|reason| format!("board {}: {}", at + 1, reason))
        })
    });
}

// The empty lines of solved boards are dropped where they come last.
fn line<'a>(lines: &[&'a str], at: usize) -> &'a str {
    lines.get(at).copied().unwrap_or("")
}

fn judge(mut board: Board, moves: &str, fewest: Option<usize>) -> Result<(), String> {
    let fewest = match fewest {
        Some(fewest) => fewest,
        None => return ensure(moves == UNSOLVABLE, "expected `unsolvable`"),
    };
    ensure(moves != UNSOLVABLE, format!("it can be solved in {} moves", fewest))?;
    for (letter, number) in moves.chars().zip(1..) {
        board = slide(board, letter).ok_or_else(|| {
            format!("move {} is {:?}, which the blank can't make", number, letter)
        })?;
    }
    ensure(board == GOAL, "the moves don't end at the goal")?;
    assert!(moves.len() >= fewest, "the expected output is not the shortest");
    ensure(moves.len() == fewest, format!("{} moves, but {} are enough", moves.len(), fewest))
}

fn read_boards(text: &str) -> Vec<Board> {
    let mut input = Input::new(Cursor::new(text.to_owned()));
    let mut boards = Vec::new();
    while boards.is_empty() || !input.is_done() {
        boards.push([(); 9].map(|_| match input.symbol(b"12345678xX0") {
            b'X' | b'0' => b'x',
            tile => tile,
        }));
    }
    boards
}

fn slide(mut board: Board, letter: char) -> Option<Board> {
    let blank = board.iter().position(|&tile| tile == b'x')?;
    let to = match letter {
        'u' if blank >= 3 => blank - 3,
        'd' if blank < 6 => blank + 3,
        'l' if blank % 3 > 0 => blank - 1,
        'r' if blank % 3 < 2 => blank + 1,
        _ => return None,
    };
    board.swap(blank, to);
    Some(board)
}

// One BFS from the goal, taken only as far as each board needs.
fn fewest_moves(boards: &[Board]) -> Vec<Option<usize>> {
    let mut distances = HashMap::from([(GOAL, 0)]);
    let mut queue = VecDeque::from([(GOAL, 0)]);
    let distance_of = |wanted| {
        while !distances.contains_key(wanted) {
            let (board, distance) = queue.pop_front()?;
            for next in "udlr".chars().filter_map(|letter| slide(board, letter)) {
                distances.entry(next).or_insert_with(|| {
                    queue.push_back((next, distance + 1));
                    distance + 1
                });
            }
        }
        Some(distances[wanted])
    };
    boards.iter().map(distance_of).collect()
}
