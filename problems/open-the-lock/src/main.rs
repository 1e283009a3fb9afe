//! LeetCode 752, Open the Lock: <https://leetcode.com/problems/open-the-lock/>
//!
//! A* over the 10,000 codes. A turn moves one wheel by one, so the sum of the wheels' circular
//! distances to the target never overestimates.

use shared::astar::astar;
use shared::leetcode::Arguments;
use shared::table::distances_by;

pub const CODES: usize = 10_000;
const WHEELS: [usize; 4] = [1, 10, 100, 1000];

pub struct Solution;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let deadends: Vec<usize> = deadends.iter().map(|digits| code(digits)).collect();
        let dead = marked(&deadends);
        let (mut start, mut goal) = (0, code(&target));
        if dead[start] || dead[goal] {
            return -1;
        }
        // Where there is no answer, A* exhausts the region that it starts in. Turns can be undone,
        // so start at the end that is more hemmed in. Near dead ends weigh most.
        let crowding = |end| deadends.iter().map(|&d| 1 << (40 - 2 * apart(d, end))).sum::<u64>();
        if crowding(goal) > crowding(start) {
            (start, goal) = (goal, start);
        }
        let edges = |&code: &usize| turns(code, &dead).map(|next| (next, 1));
        let table = distances_by(CODES, |&code| code);
        let search = astar(table, [start], edges, |&c| apart(c, goal), |&c| c == goal);
        search.distance().map_or(-1, |turns| turns as i32)
    }
}

pub fn code(digits: &str) -> usize {
    digits.parse().expect("a code has four digits")
}

pub fn marked(codes: &[usize]) -> Vec<bool> {
    let mut marks = vec![false; CODES];
    codes.iter().for_each(|&code| marks[code] = true);
    marks
}

pub fn turns(code: usize, dead: &[bool]) -> impl Iterator<Item = usize> + '_ {
    let both_ways = WHEELS.map(|unit| match code / unit % 10 {
        0 => [code + unit, code + 9 * unit],
        9 => [code - 9 * unit, code - unit],
        _ => [code + unit, code - unit],
    });
    IntoIterator::into_iter(both_ways).flatten().filter(move |&next| !dead[next])
}

/// The turns between two codes if there were no dead ends.
pub fn apart(code: usize, other: usize) -> u64 {
    let gaps = WHEELS.map(|unit| (code / unit % 10).abs_diff(other / unit % 10));
    gaps.iter().map(|&gap| gap.min(10 - gap) as u64).sum()
}

pub fn read_arguments() -> (Vec<String>, String) {
    let mut input = Arguments::stdin_up_to(1 << 20);
    let deadends = input.words("deadends", 10_000, 4..=4, '0'..='9');
    let target = input.word("target", 4..=4, '0'..='9');
    input.end();
    (deadends, target)
}

fn main() {
    let (deadends, target) = read_arguments();
    println!("{}", Solution::open_lock(deadends, target));
}
