//! memo: <https://leetcode.com/problems/climbing-stairs/>

use std::sync::Mutex;

/// What one case has worked out serves the later ones.
static WAYS: Mutex<Vec<i32>> = Mutex::new(Vec::new());

struct Solution;

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let mut ways = WAYS.lock().unwrap();
        while ways.len() <= n as usize {
            let next = ways.iter().rev().take(2).sum::<i32>().max(1);
            ways.push(next);
        }
        ways[n as usize]
    }
}

fn main() {
    let mut input = shared::input::Input::stdin();
    println!("{}", Solution::climb_stairs(input.read()));
}
