//! Lets each cell take the best of its neighbours, as often as there are cells.

use shared::leetcode::Arguments;

fn main() {
    let grid: Vec<Vec<u32>> = Arguments::stdin().value("grid");
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut best = vec![vec![u32::MAX / 2; columns + 2]; rows + 2];
    best[1][1] = 0;
    for _ in 0..rows * columns {
        for (r, c) in (1..=rows).flat_map(|r| (1..=columns).map(move |c| (r, c))) {
            let beside = best[r - 1][c].min(best[r + 1][c]).min(best[r][c - 1]).min(best[r][c + 1]);
            best[r][c] = best[r][c].min(beside + grid[r - 1][c - 1]);
        }
    }
    println!("{}", best[rows][columns]);
}
