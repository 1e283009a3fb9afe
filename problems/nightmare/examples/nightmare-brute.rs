//! Keeps the set of all cells on which each walker can stand, second by second.

use shared::{input::Input, output::Output};
use std::collections::BTreeSet;

type Cells = BTreeSet<(usize, usize)>;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    for _ in 0..input.read::<usize>() {
        let (rows, columns): (usize, usize) = input.read();
        let map = Vec::from_iter((0..rows).map(|_| input.row(columns, b".XMGZ")));
        let all = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let find = |who| Cells::from_iter(all().filter(|&(row, column)| map[row][column] == who));
        let apart = |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
        let (mut m, mut g, ghosts, walls) = (find(b'M'), find(b'G'), find(b'Z'), find(b'X'));
        output.line((1..=rows + columns).find(|second| {
            let is_free = |&cell: &(usize, usize)| {
                !walls.contains(&cell) && ghosts.iter().all(|&z| apart(z, cell) > 2 * second)
            };
            let step = |from: Cells| -> Cells {
                let from = Vec::from_iter(from.into_iter().filter(is_free));
                all()
                    .filter(is_free)
                    .filter(|&to| from.iter().any(|&c| apart(c, to) <= 1))
                    .collect()
            };
            (m, g) = (step(step(step(m.clone()))), step(g.clone()));
            !m.is_disjoint(&g)
        }));
    }
}
