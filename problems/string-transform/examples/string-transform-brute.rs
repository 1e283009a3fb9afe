//! Lists every word that exactly 0, 1, 2 and so on steps make of the first.

use shared::input::Input;
use std::collections::HashSet;

fn main() {
    let mut input = Input::stdin();
    let (start, goal): (String, String) = input.read();
    let mut rules: Vec<(String, String)> = Vec::new();
    while !input.is_done() {
        rules.push(input.read());
    }

    let mut words = HashSet::from([start]);
    for steps in 0..=10 {
        if steps > 0 {
            words = words.iter().flat_map(|word| rewritten(word, &rules)).collect();
        }
        if words.contains(&goal) {
            return println!("{}", steps);
        }
    }
    println!("NO ANSWER!");
}

fn rewritten(word: &str, rules: &[(String, String)]) -> Vec<String> {
    let mut results = Vec::new();
    for (head, rest) in word.char_indices().map(|(at, _)| word.split_at(at)) {
        for (from, to) in rules {
            results.extend(rest.strip_prefix(from).map(|tail| [head, to, tail].concat()));
        }
    }
    results
}
