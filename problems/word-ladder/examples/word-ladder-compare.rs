//! The searches side by side. A length counts words, as the judge does.

#[path = "../../../scripts/compare/mod.rs"]
mod compare;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use compare::{run_all, table, Ends, Heuristic};
use shared::{output::Output, table::flat};

fn main() {
    let (begin, end, list) = solution::read_arguments();
    let (words, begin, end) = solution::number_words(begin, &end, list);
    let estimate = &|&word: &usize| end.map_or(0, |end| words.differing_letters(word, end));
    let letters = Heuristic { name: "differing letters", estimate };
    let ends = Ends { start: Some(begin), goal: end };
    let runs = run_all(|| flat(words.count()), ends, |&word| words.neighbours(word), &[letters]);
    Output::stdout().line(table(&runs, |words| words));
}
