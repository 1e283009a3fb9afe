//! The searches side by side. A length counts words, as the judge does.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use contest_compare::{run_all, show_table, Ends, Heuristic};
use shared::table::flat;

fn main() {
    let (begin, end, list) = solution::read_arguments();
    let (words, begin, end) = solution::number_words(begin, &end, list);
    let estimate = &|&word: &usize| end.map_or(0, |end| words.differing_letters(word, end));
    let letters = Heuristic { name: "differing letters", estimate };
    let ends = Ends { start: Some(begin), goal: end };
    let runs = run_all(|| flat(words.count()), ends, |&word| words.neighbours(word), &[letters]);
    show_table(&runs, |words| words);
}
