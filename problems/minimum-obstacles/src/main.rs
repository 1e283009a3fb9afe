//! LeetCode 2290, Minimum Obstacle Removal to Reach Corner:
//! <https://leetcode.com/problems/minimum-obstacle-removal-to-reach-corner/>
//!
//! A step costs what its cell holds, 0 or 1, so 0-1 BFS finds the cheapest path with no heap.

use shared::grid::Grid;
use shared::leetcode::Arguments;
use shared::table::distances_by;
use shared::zero_one_bfs::zero_one_bfs;

const MAX_CELLS: usize = 1_000_000;

struct Solution;

impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let grid = &Grid::without_walls(grid);
        let (start, goal) = (grid.cell(0, 0), grid.cell(rows - 1, columns - 1));
        let steps = |&cell: &usize| grid.neighbours4(cell).map(move |to| (to, grid[to] as u64));
        let table = distances_by(grid.size(), |&cell| cell);
        let search = zero_one_bfs(table, [start], steps, |&cell| cell == goal);
        search.distance().expect("there are no walls") as i32
    }
}

fn main() {
    let mut input = Arguments::stdin_up_to(16 << 20);
    let grid = input.grid("grid", MAX_CELLS, 0..=1);
    if grid[0][0] != 0 {
        input.fail("the first cell must be free");
    }
    input.end();
    println!("{}", Solution::minimum_obstacles(grid));
}
