//! Luogu P1032, String Transform: <https://www.luogu.com.cn/problem/P1032>
//!
//! The words multiply fast and never run out, so BFS goes from both ends. The search from the goal
//! uses the rules in reverse, and the two searches share the limit of ten steps.

use shared::bidirectional::bidirectional_bfs_within;
use shared::hashed::hashed;
use shared::input::Input;
use std::{cell::Cell, rc::Rc};

const MOST_STEPS: u64 = 10;
const MAX_LETTERS: usize = 200;
const MAX_RULES: usize = 60;
/// Even the judge's six rules can make more words than any memory holds.
const MAX_BYTES_MADE: usize = 200_000_000;

fn read_pair(input: &mut Input) -> [Rc<str>; 2] {
    let first = input.word();
    if input.is_done() {
        input.fail(format!("expected a word after {:.40}", first));
    }
    let pair = [first, input.word()];
    if pair.iter().any(|word| word.chars().count() > MAX_LETTERS) {
        input.fail(format!("a word is past the limit of {} letters", MAX_LETTERS));
    }
    pair.map(Rc::from)
}

/// Each word that one use of a rule `[from, to]` makes of `word`.
fn rewrites(word: &str, rules: &[[Rc<str>; 2]]) -> Vec<Rc<str>> {
    let mut next = Vec::new();
    for [from, to] in rules {
        for (at, _) in word.char_indices() {
            if let Some(after) = word[at..].strip_prefix(&**from) {
                next.push(Rc::from([&word[..at], to, after].concat()));
            }
        }
    }
    next
}

fn main() {
    let mut input = Input::stdin();
    let [start, goal] = read_pair(&mut input);
    let mut rules = Vec::new();
    while !input.is_done() {
        rules.push(read_pair(&mut input));
        if rules.len() > MAX_RULES {
            input.fail(format!("past the limit of {} rules", MAX_RULES));
        }
    }
    let turned: Vec<_> = rules.iter().map(|[from, to]| [to.clone(), from.clone()]).collect();

    // A `Cell`, as both directions add to it.
    let bytes_made = Cell::new(0);
    let counted_rewrites = |word: &str, rules| {
        let next = rewrites(word, rules);
        // A word's place in a table takes about 100 bytes.
        bytes_made.set(bytes_made.get() + next.len() * (word.len() + 100));
        if bytes_made.get() > MAX_BYTES_MADE {
            input.fail("the rules make too many words");
        }
        next
    };
    let forward = |word: &Rc<str>| counted_rewrites(word, &rules);
    let backward = |word: &Rc<str>| counted_rewrites(word, &turned);
    let search = bidirectional_bfs_within(hashed, [start], [goal], forward, backward, MOST_STEPS);
    match search.distance() {
        Some(steps) => println!("{}", steps),
        None => println!("NO ANSWER!"),
    }
}
