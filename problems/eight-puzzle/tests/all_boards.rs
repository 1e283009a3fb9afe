//! All 362,880 boards through the binary, against a BFS that uses no snippet.
//!
//! Slow without optimisation: `cargo test --release -p eight-puzzle -- --ignored`.

use std::collections::{BTreeMap, VecDeque};
use std::io::Write;
use std::process::{Command, Stdio};

type Board = [u8; 9];

const GOAL: Board = *b"12345678x";

fn slide(mut board: Board, letter: char) -> Option<Board> {
    let blank = board.iter().position(|&tile| tile == b'x')?;
    let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)]["udlr".find(letter)?];
    let (row, column) = (blank as i32 / 3 + down, blank as i32 % 3 + right);
    ((0..3).contains(&row) && (0..3).contains(&column)).then(|| {
        board.swap(blank, (3 * row + column) as usize);
        board
    })
}

fn distances_to(goal: Board) -> BTreeMap<Board, usize> {
    let (mut distances, mut queue) = (BTreeMap::from([(goal, 0)]), VecDeque::from([(goal, 0)]));
    while let Some((board, distance)) = queue.pop_front() {
        for next in "udlr".chars().filter_map(|letter| slide(board, letter)) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

fn answers(boards: &[Board]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eight-puzzle"));
    let mut solution = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    solution.stdin.take().unwrap().write_all(&boards.join(&b'\n')).unwrap();
    let output = solution.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs --release"]
fn every_board_gets_a_shortest_answer() {
    let distances = distances_to(GOAL);
    assert_eq!(distances.values().filter(|&&distance| distance == 31).count(), 2);
    let unsolvable = distances_to(*b"21345678x");
    let mut boards = Vec::from_iter(distances.keys().chain(unsolvable.keys()).copied());
    boards.sort_unstable();
    boards.dedup();
    assert_eq!(boards.len(), 362_880);

    let answers = answers(&boards);
    assert_eq!(answers.lines().count(), boards.len());
    for (&board, moves) in boards.iter().zip(answers.lines()) {
        let is_right = distances.get(&board).map_or(moves == "unsolvable", |&distance| {
            moves.len() == distance && moves.chars().try_fold(board, slide) == Some(GOAL)
        });
        assert!(is_right, "{} gives {moves:?}", String::from_utf8_lossy(&board));
    }
}
