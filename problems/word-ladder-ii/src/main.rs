//! LeetCode 126, Word Ladder II: <https://leetcode.com/problems/word-ladder-ii/>
//!
//! The search keeps every step that reaches a word by a shortest way. Ladders are then listed along
//! those steps, and a word that leads nowhere is never entered twice.

use shared::all_paths::all_paths;
use shared::leetcode::{show, Arguments};
use shared::table::flat;
use shared::words::Words;

const MAX_LETTERS: usize = 10;
const MAX_WORDS: usize = 5_000;
const MAX_WORDS_IN_LADDERS: usize = 1_000_000;

struct Solution;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let words = Words::new(std::iter::once(begin_word).chain(word_list));
        let spell = |ladder: Vec<usize>| ladder.iter().map(|&word| words.spelling(word)).collect();
        ladders(&words, words.number(&end_word)).map(spell).collect()
    }
}

/// The shortest ladders from word 0 to `end`.
fn ladders(words: &Words, end: Option<usize>) -> impl Iterator<Item = Vec<usize>> {
    let steps = |&word: &usize| words.neighbours(word).map(|next| (next, 1));
    all_paths(flat(words.count()), [0], steps, |&word| Some(word) == end)
}

/// A short list can have billions of ladders. `find_ladders` can't refuse an input, so this searches
/// once beforehand, and stores no ladder.
fn has_too_many_ladders(begin: &String, end: &str, list: &[String]) -> bool {
    let words = Words::new(std::iter::once(begin).chain(list));
    let words_in_ladders = ladders(&words, words.number(end)).flatten();
    words_in_ladders.take(MAX_WORDS_IN_LADDERS + 1).count() > MAX_WORDS_IN_LADDERS
}

fn main() {
    let mut input = Arguments::stdin_up_to(1 << 20);
    let begin = input.word("beginWord", 1..=MAX_LETTERS, 'a'..='z');
    let end = input.word("endWord", begin.len()..=begin.len(), 'a'..='z');
    if begin == end {
        input.fail("must differ from beginWord");
    }
    let list = input.words("wordList", MAX_WORDS, begin.len()..=begin.len(), 'a'..='z');
    input.end();
    if has_too_many_ladders(&begin, &end, &list) {
        input.fail(format!("the ladders pass the limit of {} words", MAX_WORDS_IN_LADDERS));
    }
    println!("{}", show(&Solution::find_ladders(begin, end, list)));
}
