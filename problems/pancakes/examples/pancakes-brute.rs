//! BFS over whole stacks, with no estimate.

use shared::input::Input;
use std::collections::{HashSet, VecDeque};

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let start: Vec<u8> = input.vec(n);
    let (mut seen, mut queue) = (HashSet::from([start.clone()]), VecDeque::from([(start, 0)]));
    while let Some((stack, flips)) = queue.pop_front() {
        if stack.windows(2).all(|pair| pair[0] < pair[1]) {
            return println!("{}", flips);
        }
        for count in 2..=n {
            let mut next = stack.clone();
            next[..count].reverse();
            if seen.insert(next.clone()) {
                queue.push_back((next, flips + 1));
            }
        }
    }
}
