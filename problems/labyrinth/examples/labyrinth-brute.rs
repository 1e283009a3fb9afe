//! BFS in which each cell carries its whole path.

use shared::input::Input;
use std::collections::VecDeque;

fn main() {
    let mut input = Input::stdin();
    let (rows, columns): (usize, usize) = (input.int(1..), input.int(1..));
    let mut map: Vec<_> = (0..rows).map(|_| input.row(columns, b".#AB")).collect();
    let start = map.concat().iter().position(|&symbol| symbol == b'A').unwrap();

    let mut queue = VecDeque::from([(start / columns, start % columns, String::new())]);
    while let Some((row, column, path)) = queue.pop_front() {
        if row >= rows || column >= columns || map[row][column] == b'#' {
            continue;
        } else if map[row][column] == b'B' {
            return println!("YES\n{}\n{}", path.len(), path);
        }
        map[row][column] = b'#';
        queue.push_back((row, column.wrapping_sub(1), path.clone() + "L"));
        queue.push_back((row, column + 1, path.clone() + "R"));
        queue.push_back((row.wrapping_sub(1), column, path.clone() + "U"));
        queue.push_back((row + 1, column, path + "D"));
    }
    println!("NO");
}
