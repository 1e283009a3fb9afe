//! BFS from 0000.

use shared::leetcode::Arguments;
use std::collections::VecDeque;

fn main() {
    let mut input = Arguments::stdin();
    let deadends: Vec<String> = input.value("deadends");
    let target: String = input.value("target");
    let code = |digits: &String| digits.parse::<usize>().unwrap();
    let target = code(&target);

    let mut closed = vec![false; 10_000];
    deadends.iter().for_each(|digits| closed[code(digits)] = true);
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((code, turns)) = queue.pop_front() {
        if closed[code] {
            continue;
        } else if code == target {
            return println!("{}", turns);
        }
        closed[code] = true;
        for unit in [1, 10, 100, 1000] {
            let digit = code / unit % 10;
            for turned in [(digit + 1) % 10, (digit + 9) % 10] {
                queue.push_back((code - digit * unit + turned * unit, turns + 1));
            }
        }
    }
    println!("-1");
}
