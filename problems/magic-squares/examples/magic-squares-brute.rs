//! Keeps the least string for each board, by length and then alphabetically, on two real rows.

use shared::input::Input;
use std::collections::BTreeMap;

type Rows = [[u8; 4]; 2];

fn moved([mut top, mut bottom]: Rows, letter: char) -> Rows {
    match letter {
        'A' => std::mem::swap(&mut top, &mut bottom),
        'B' => [&mut top, &mut bottom].into_iter().for_each(|row| row.rotate_right(1)),
        _ => (top[1], top[2], bottom[2], bottom[1]) = (bottom[1], top[1], top[2], bottom[2]),
    }
    [top, bottom]
}

fn main() {
    let mut input = Input::stdin();
    let mut wanted: Rows = [(); 2].map(|_| [(); 4].map(|_| input.symbol(b"12345678")));
    wanted[1].reverse();
    // The boards that exactly so many moves make.
    let mut boards = BTreeMap::from([([*b"1234", *b"8765"], String::new())]);
    while !boards.contains_key(&wanted) {
        for (board, letters) in std::mem::take(&mut boards) {
            for letter in ['A', 'B', 'C'] {
                let longer = format!("{letters}{letter}");
                let least = boards.entry(moved(board, letter)).or_insert_with(|| longer.clone());
                *least = longer.min(least.clone());
            }
        }
    }
    println!("{}\n{}", boards[&wanted].len(), boards[&wanted]);
}
