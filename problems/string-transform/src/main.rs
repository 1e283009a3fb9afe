//! Luogu P1032, String Transform: <https://www.luogu.com.cn/problem/P1032>
//!
//! The words multiply fast and never run out, so BFS goes from both ends, with the rules turned
//! round for the second, and ten steps for the two together.

use shared::bidirectional::bidirectional_bfs_within;
use shared::hashed::hashed;
use shared::input::Input;
use std::{cell::Cell, rc::Rc};

const MOST_STEPS: u64 = 10;
const MAX_LETTERS: usize = 200;
const MAX_RULES: usize = 60;
/// Six rules can make more words than any memory holds.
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

fn main() {
    let mut input = Input::stdin();
    let ([start, goal], mut rules) = (read_pair(&mut input), Vec::new());
    while !input.is_done() {
        rules.push(read_pair(&mut input));
        if rules.len() > MAX_RULES {
            input.fail(format!("past the limit of {} rules", MAX_RULES));
        }
    }

    let made = Cell::new(0);
    let rewrite = |word: &str, side: usize| {
        let mut next = Vec::new();
        for (from, to) in rules.iter().map(|rule| (&*rule[side], &*rule[1 - side])) {
            for (at, _) in word.char_indices().filter(|&(at, _)| word[at..].starts_with(from)) {
                next.push(Rc::from([&word[..at], to, &word[at + from.len()..]].concat()));
            }
        }
        // A word's place in a table takes about 100 bytes.
        made.set(made.get() + next.len() * (word.len() + 100));
        if made.get() > MAX_BYTES_MADE {
            input.fail("the rules make too many words");
        }
        next
    };
    let (forward, backward) = (|w: &Rc<str>| rewrite(w, 0), |w: &Rc<str>| rewrite(w, 1));
    let search = bidirectional_bfs_within(hashed, [start], [goal], forward, backward, MOST_STEPS);
    println!("{}", search.distance().map_or("NO ANSWER!".into(), |steps| steps.to_string()));
}
