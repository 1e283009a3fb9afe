//! BFS from the goal until it meets each board. A board that it never meets is unsolvable.

use shared::input::Input;
use std::collections::VecDeque;

type Board = [u8; 9];

const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn main() {
    let mut input = Input::stdin();
    let mut distances = vec![None::<u8>; 362_880];
    distances[rank(GOAL)] = Some(0);
    let mut queue = VecDeque::from([(GOAL, 0)]);
    while !input.is_done() {
        let mut board = [(); 9].map(|_| match input.symbol(b"12345678xX0") {
            b'x' | b'X' => 0,
            digit => digit - b'0',
        });
        let wanted = rank(board);
        while distances[wanted].is_none() && !queue.is_empty() {
            let (from, distance) = queue.pop_front().unwrap();
            for (_, next) in moves(from) {
                distances[rank(next)].get_or_insert_with(|| {
                    queue.push_back((next, distance + 1));
                    distance + 1
                });
            }
        }
        match distances[wanted] {
            Some(distance) => {
                for left in (0..distance).rev() {
                    let closer = moves(board).find(|step| distances[rank(step.1)] == Some(left));
                    let (letter, next) = closer.unwrap();
                    print!("{}", letter);
                    board = next;
                }
                println!();
            }
            None => println!("unsolvable"),
        }
    }
}

fn moves(board: Board) -> impl Iterator<Item = (char, Board)> {
    let blank = board.iter().position(|&tile| tile == 0).unwrap();
    "udlr".chars().filter_map(move |letter| {
        let to = match letter {
            'u' if blank >= 3 => blank - 3,
            'd' if blank < 6 => blank + 3,
            'l' if blank % 3 > 0 => blank - 1,
            'r' if blank % 3 < 2 => blank + 1,
            _ => return None,
        };
        let mut next = board;
        next.swap(blank, to);
        Some((letter, next))
    })
}

/// The board's place among all 9! in dictionary order.
fn rank(board: Board) -> usize {
    let smaller_after = |at: usize| board[at..].iter().filter(|&&tile| tile < board[at]).count();
    (0..9).fold(0, |rank, at| rank * (9 - at) + smaller_after(at))
}
