//! Accepts any shortest path from A to B.

use shared::checker::{check, ensure};
use shared::input::Input;
use std::collections::VecDeque;
use std::io::Cursor;

type Cell = (usize, usize);

fn main() {
    check(|input, actual, expected| {
        let mut input = Input::new(Cursor::new(input.to_owned()));
        let (rows, columns): (usize, usize) = (input.int(1..), input.int(1..));
        let map: Vec<_> = (0..rows).map(|_| input.row(columns, b".#AB")).collect();
        let fewest = match expected {
            [] => fewest_steps(map.clone()),
            ["NO"] => None,
            ["YES", length, ..] => Some(length.parse().expect("the expected length is a number")),
            _ => panic!("the expected output is neither NO nor YES and a length"),
        };
        match (actual, fewest) {
            (_, None) => ensure(actual == ["NO"], "expected the one line NO"),
            (["NO"], Some(fewest)) => Err(format!("there is a path of {} steps", fewest)),
            (["YES", length, path], Some(fewest)) => judge(&map, length, path, fewest),
            _ => Err("expected three lines: YES, the length and the path".into()),
        }
    });
}

fn judge(map: &[Vec<u8>], length: &str, path: &str, fewest: usize) -> Result<(), String> {
    let mut cell = start(map);
    for (letter, number) in path.chars().zip(1..) {
        cell = step(map, cell, letter)
            .ok_or_else(|| format!("step {} is {:?}, which leads to no floor", number, letter))?;
    }
    ensure(map[cell.0][cell.1] == b'B', "the path doesn't end at B")?;
    let steps = path.len();
    ensure(length == steps.to_string(), format!("line 2 should be the path's length, {}", steps))?;
    assert!(steps >= fewest, "the expected output is not the shortest");
    ensure(steps == fewest, format!("{} steps, but {} are enough", steps, fewest))
}

fn start(map: &[Vec<u8>]) -> Cell {
    let in_row = |row: usize| Some((row, map[row].iter().position(|&symbol| symbol == b'A')?));
    (0..map.len()).find_map(in_row).expect("the map has an A")
}

fn step(map: &[Vec<u8>], (row, column): Cell, letter: char) -> Option<Cell> {
    let (row, column) = match letter {
        'L' => (row, column.checked_sub(1)?),
        'R' => (row, column + 1),
        'U' => (row.checked_sub(1)?, column),
        'D' => (row + 1, column),
        _ => return None,
    };
    (*map.get(row)?.get(column)? != b'#').then_some((row, column))
}

// BFS that walls up the cells it has left.
fn fewest_steps(mut map: Vec<Vec<u8>>) -> Option<usize> {
    let mut queue = VecDeque::from([(start(&map), 0)]);
    loop {
        let (cell, steps) = queue.pop_front()?;
        match std::mem::replace(&mut map[cell.0][cell.1], b'#') {
            b'B' => return Some(steps),
            b'#' => {}
            _ => {
                queue.extend("LRUD".chars().filter_map(|l| Some((step(&map, cell, l)?, steps + 1))))
            }
        }
    }
}
