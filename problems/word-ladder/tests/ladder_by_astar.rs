//! A* with the count of differing letters agrees with the solution's bidirectional BFS.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use shared::{astar::astar, leetcode::Arguments, random::Random, table::flat};
use solution::{number_words, Solution};

fn by_both(begin: String, end: String, list: Vec<String>) -> i32 {
    let (words, first, last) = number_words(begin.clone(), &end, list.clone());
    let steps = last.and_then(|last| {
        let edges = |&word: &usize| words.neighbours(word).map(|next| (next, 1));
        let estimate = |&word: &usize| words.differing_letters(word, last);
        astar(flat(words.count()), [first], edges, estimate, |&word| word == last).distance()
    });
    let length = Solution::ladder_length(begin.clone(), end.clone(), list.clone());
    assert_eq!(steps.map_or(0, |steps| steps as i32 + 1), length, "{begin} {end} {list:?}");
    length
}

#[test]
fn on_a_list_that_catches_marking_at_push() {
    let mut input = Arguments::new(include_str!("../../../testdata/word-ladder/marked-at-push.in"));
    let (begin, end) = (input.value("beginWord"), input.value("endWord"));
    assert_eq!(by_both(begin, end, input.value("wordList")), 8);
}

#[test]
fn on_random_lists() {
    let mut longest = 0;
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let (letters, count) = (random.int(1..=4), random.int(1..=70));
        let mut word =
            || String::from_iter((0..letters).map(|_| random.pick(&['a', 'b', 'c', 'z'])));
        let (begin, list) = (word(), Vec::from_iter((0..count).map(|_| word())));
        let end = if seed % 8 == 0 { word() } else { list[0].clone() };
        if begin != end {
            longest = longest.max(by_both(begin, end, list));
        }
    }
    assert!(longest >= 8, "the lists force no detour");
}
