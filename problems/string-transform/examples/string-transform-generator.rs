//! Rules over few letters, so that occurrences overlap, and goals on either side of the tenth step.

use shared::{generator::generate, output::Output, random::Random};
use std::collections::BTreeSet;

const LONGEST: usize = 20;
/// In a small input, of all the words within twelve steps.
const MOST_WORDS: usize = 1_000;

fn main() {
    generate(small, &[("letters", letters), ("swaps", swaps), ("growth", growth)]);
}

fn small(random: &mut Random, output: &mut Output) {
    let alphabet = random.pick(&["ab", "abc"]);
    let word = |random: &mut Random, longest| {
        let length = random.int(1..=longest);
        random_word(random, alphabet, length)
    };
    let start = word(random, 9);
    let mut rules: Vec<_> =
        (0..random.int(1..=6)).map(|_| (word(random, 2), word(random, 3))).collect();
    let layers = loop {
        match layers(&start, &rules) {
            Some(layers) => break layers,
            None => rules.pop(),
        };
    };
    // The deeper of two draws, as few rules lead far.
    let layer = &layers[random.below(layers.len()).max(random.below(layers.len()))];
    let goal = random.pick(layer);
    let is_stray = goal.len() > LONGEST || random.chance(if goal == start { 70 } else { 5 });
    output.line((start, if is_stray { word(random, 9) } else { goal }));
    rules.iter().for_each(|rule| output.line(rule));
}

/// The words by their distance from `start`, unless they are too many for the brute force.
fn layers(start: &str, rules: &[(String, String)]) -> Option<Vec<Vec<String>>> {
    let mut layers = vec![vec![start.to_owned()]];
    let mut seen = BTreeSet::from([start.to_owned()]);
    for steps in 0..12 {
        let mut next = Vec::new();
        for word in &layers[steps] {
            for (from, to) in rules {
                let places = (0..word.len()).filter(|&at| word[at..].starts_with(from));
                next.extend(places.map(|at| [&word[..at], to, &word[at + from.len()..]].concat()));
            }
        }
        next.retain(|word| seen.insert(word.clone()));
        if seen.len() > MOST_WORDS {
            return None;
        } else if next.is_empty() {
            break;
        }
        layers.push(next);
    }
    Some(layers)
}

/// Any letter can change at every step, and exactly ten must.
fn letters(random: &mut Random, output: &mut Output) {
    let half = random_word(random, "abc", LONGEST / 2);
    output.line((half.clone() + "aaaabbbccc", half + "bbbbcccaaa"));
    ["a b", "b c", "c a"].iter().for_each(|rule| output.line(rule));
}

/// Neighbours trade places, and the goal has one `c` too many.
fn swaps(_: &mut Random, output: &mut Output) {
    output.line("abcabcabcabcabcabcab cbacbacbacbacbacbacb");
    ["ab ba", "ba ab", "bc cb", "cb bc", "ac ca", "ca ac"]
        .iter()
        .for_each(|rule| output.line(rule));
}

/// Words grow from both ends of the search, and no rule makes the goal's `c`.
fn growth(random: &mut Random, output: &mut Output) {
    let [start, goal] = [12, 11].map(|length| random_word(random, "ab", length));
    output.line((start, goal + "c"));
    ["a bab", "b aa", "aba b", "bb a"].iter().for_each(|rule| output.line(rule));
}

fn random_word(random: &mut Random, alphabet: &str, length: usize) -> String {
    (0..length).map(|_| char::from(random.pick(alphabet.as_bytes()))).collect()
}
