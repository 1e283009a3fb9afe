//! BFS that compares each word it reaches with every word still unused.

use shared::leetcode::Arguments;
use std::collections::VecDeque;

fn main() {
    let mut input = Arguments::stdin();
    let (begin, end): (String, String) = (input.value("beginWord"), input.value("endWord"));
    let mut unused: Vec<String> = input.value("wordList");

    let mut queue = VecDeque::from([(begin, 1)]);
    while let Some((word, length)) = queue.pop_front() {
        if word == end {
            return println!("{}", length);
        }
        unused.retain(|other| {
            let is_step = word.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1;
            if is_step {
                queue.push_back((other.clone(), length + 1));
            }
            !is_step
        });
    }
    println!("0");
}
