//! Lengthens every ladder by a word at a time, until one arrives.

use shared::leetcode::{show, Arguments};
use std::collections::BTreeSet;

fn main() {
    let mut input = Arguments::stdin();
    let (begin, end): (String, String) = (input.value("beginWord"), input.value("endWord"));
    let mut unused = BTreeSet::from_iter(input.value::<Vec<String>>("wordList"));

    let mut ladders = vec![vec![begin]];
    while !ladders.is_empty() && !ladders.iter().any(|ladder| ladder.contains(&end)) {
        unused.retain(|word| !ladders.iter().any(|ladder| ladder.contains(word)));
        for ladder in std::mem::take(&mut ladders) {
            let last = &ladder[ladder.len() - 1];
            let changes =
                |word: &String| word.chars().zip(last.chars()).filter(|(a, b)| a != b).count();
            for word in unused.iter().filter(|word| changes(word) == 1) {
                ladders.push(ladder.iter().chain([word]).cloned().collect());
            }
        }
    }
    ladders.retain(|ladder| ladder.contains(&end));
    println!("{}", show(&ladders));
}
