//! LeetCode 127, Word Ladder: <https://leetcode.com/problems/word-ladder/>
//!
//! Words are packed into integers, and those that agree with one letter masked are neighbours.
//! The layers grow fast and both ends are known, so BFS runs from both until they meet.
//!
//! The template `plain_bidirectional`, in `shared/src/plain`, spells the search out.

use shared::bidirectional::bidirectional_bfs;
use shared::leetcode::Arguments;
use shared::table::flat;
use shared::words::Words;

const MAX_LETTERS: usize = 10;
const MAX_WORDS: usize = 50_000;

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let (words, begin, end) = number_words(begin_word, &end_word, word_list);
        let neighbours = |&word: &usize| words.neighbours(word);
        // If `end` is `None`, there is no goal, and so no ladder.
        let search =
            bidirectional_bfs(|| flat(words.count()), [begin], end, neighbours, neighbours);
        search.distance().map_or(0, |steps| steps as i32 + 1)
    }
}

/// Numbers the words. Returns them, the number of `begin`, and that of `end` if it is among them.
pub fn number_words(begin: String, end: &str, list: Vec<String>) -> (Words, usize, Option<usize>) {
    let words = Words::new(std::iter::once(begin).chain(list));
    let end = words.number(end);
    (words, 0, end)
}

pub fn read_arguments() -> (String, String, Vec<String>) {
    let mut input = Arguments::stdin_up_to(4 << 20);
    let begin = input.word("beginWord", 1..=MAX_LETTERS, 'a'..='z');
    let length = begin.len()..=begin.len();
    let end = input.word("endWord", length.clone(), 'a'..='z');
    if begin == end {
        input.fail("must differ from beginWord");
    }
    let list = input.words("wordList", MAX_WORDS, length, 'a'..='z');
    input.end();
    (begin, end, list)
}

fn main() {
    let (begin, end, list) = read_arguments();
    println!("{}", Solution::ladder_length(begin, end, list));
}
