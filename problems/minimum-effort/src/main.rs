//! LeetCode 1631, Path With Minimum Effort: <https://leetcode.com/problems/path-with-minimum-effort/>
//!
//! A path's effort is its steepest step, which going on never lowers. So Dijkstra works with `max`
//! in place of the sum.

use shared::frontier::Frontier;
use shared::grid::Grid;
use shared::leetcode::Arguments;
use shared::table::flat;

const MAX_CELLS: usize = 100_000;
const MAX_HEIGHT: i32 = 1_000_000_000;

struct Solution;

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let grid = Grid::without_walls(&heights);
        let goal = grid.cell(heights.len() - 1, heights[0].len() - 1);
        let mut frontier = Frontier::new(flat(grid.size()), [(grid.cell(0, 0), 0)]);
        while let Some((cell, effort)) = frontier.pop() {
            if cell == goal {
                break;
            }
            for next in grid.neighbours4(cell) {
                let climb = (grid[next] - grid[cell]).abs();
                frontier.reach(next, effort.max(climb));
            }
        }
        frontier.distance_to(&goal).expect("there are no walls")
    }
}

fn main() {
    let mut input = Arguments::stdin_up_to(4 << 20);
    let heights = input.grid("heights", MAX_CELLS, 0..=MAX_HEIGHT);
    input.end();
    println!("{}", Solution::minimum_effort_path(heights));
}
