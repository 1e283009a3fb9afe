//! Accepts the shortest ladders in any order. It counts them itself, so it needs no answer.

use shared::checker::{check, ensure};
use shared::leetcode::Arguments;
use std::collections::{BTreeMap, BTreeSet};

fn main() {
    check(|input, actual, expected| {
        let mut input = Arguments::new(input);
        let (begin, end): (String, String) = (input.value("beginWord"), input.value("endWord"));
        let list = BTreeSet::from_iter(input.value::<Vec<String>>("wordList"));
        let (length, count) = shortest(&begin, &end, list.iter().map(String::as_str).collect());
        assert!(
            expected.is_empty() || ladders(expected).len() == count,
            "the expected output is wrong"
        );

        let ladders = ladders(actual);
        for ladder in &ladders {
            let is_right = ladder.len() == length
                && (&ladder[0], &ladder[length - 1]) == (&begin, &end)
                && ladder
                    .windows(2)
                    .all(|pair| list.contains(&pair[1]) && is_step(&pair[0], &pair[1]));
            ensure(is_right, format!("{:?} is no shortest ladder", ladder))?;
        }
        ensure(BTreeSet::from_iter(&ladders).len() == ladders.len(), "a ladder stands twice")?;
        ensure(ladders.len() == count, format!("{} of {} ladders", ladders.len(), count))
    });
}

/// Text that is no such list ends the checker with status 1, as a rejection.
fn ladders(lines: &[&str]) -> Vec<Vec<String>> {
    let mut text = Arguments::new(lines.concat());
    let ladders = text.value("ladders");
    text.end();
    ladders
}

/// The words in a shortest ladder, and the number of such ladders.
fn shortest<'a>(begin: &'a str, end: &str, mut unused: Vec<&'a str>) -> (usize, usize) {
    let (mut counts, mut length) = (BTreeMap::from([(begin, 1)]), 1);
    while !counts.is_empty() && !counts.contains_key(end) {
        unused.retain(|word| !counts.contains_key(word));
        let ways =
            |word| counts.iter().filter(|last| is_step(last.0, word)).map(|last| last.1).sum();
        counts = unused.iter().map(|&word| (word, ways(word))).filter(|pair| pair.1 > 0).collect();
        length += 1;
    }
    (length, counts.get(end).copied().unwrap_or(0))
}

fn is_step(word: &str, other: &str) -> bool {
    word.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1
}
