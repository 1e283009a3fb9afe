//! LeetCode 752, Open the Lock: <https://leetcode.com/problems/open-the-lock/>
//!
//! A* from 0000 over the 10,000 codes. A turn moves one wheel by one, so the sum of the wheels'
//! circular distances to the target never overestimates.
//!
//! The template `plain_astar`, in `shared/src/plain`, spells the search out.

use shared::astar::astar;
use shared::leetcode::Arguments;
use shared::table::flat;

pub const CODES: usize = 10_000;
const MAX_DEADENDS: usize = 10_000;
/// What a turn of each wheel adds to a code.
const WHEELS: [usize; 4] = [1, 10, 100, 1000];

pub struct Solution;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let dead = marked(&deadends);
        let target = code(&target);
        if dead[0] || dead[target] {
            return -1;
        }
        let moves = |&code: &usize| turns(code, &dead).map(|next| (next, 1));
        let estimate = |&code: &usize| apart(code, target);
        let search = astar(flat(CODES), [0], moves, estimate, |&code| code == target);
        search.distance().map_or(-1, |turns| turns as i32)
    }
}

pub fn code(digits: &str) -> usize {
    digits.parse().expect("a code has four digits")
}

/// For each code, whether it is one of `codes`.
pub fn marked(codes: &[String]) -> Vec<bool> {
    let mut marks = vec![false; CODES];
    for digits in codes {
        marks[code(digits)] = true;
    }
    marks
}

/// The codes one turn away that are no dead ends.
pub fn turns(code: usize, dead: &[bool]) -> impl Iterator<Item = usize> + '_ {
    let both_ways = WHEELS.map(|unit| match code / unit % 10 {
        0 => [code + unit, code + 9 * unit],
        9 => [code - 9 * unit, code - unit],
        _ => [code + unit, code - unit],
    });
    // In edition 2018, `both_ways.into_iter()` would borrow the array.
    IntoIterator::into_iter(both_ways).flatten().filter(move |&next| !dead[next])
}

/// The turns between two codes if there were no dead ends.
pub fn apart(code: usize, other: usize) -> u64 {
    let gaps = WHEELS.map(|unit| (code / unit % 10).abs_diff(other / unit % 10));
    gaps.iter().map(|&gap| gap.min(10 - gap) as u64).sum()
}

pub fn read_arguments() -> (Vec<String>, String) {
    let mut input = Arguments::stdin_up_to(1 << 20);
    let deadends = input.words("deadends", MAX_DEADENDS, 4..=4, '0'..='9');
    let target = input.word("target", 4..=4, '0'..='9');
    input.end();
    (deadends, target)
}

fn main() {
    let (deadends, target) = read_arguments();
    println!("{}", Solution::open_lock(deadends, target));
}
