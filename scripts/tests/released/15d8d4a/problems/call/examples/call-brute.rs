//! The plainest method that is surely right, for small inputs.

use shared::leetcode::{show, Arguments};

struct Solution;

impl Solution {
    pub fn solve(nums: Vec<i32>) -> i32 {
        nums.iter().sum()
    }
}

fn main() {
    let mut input = Arguments::stdin();
    let nums = input.value("nums");
    input.end();
    println!("{}", show(&Solution::solve(nums)));
}
