//! Distinct words over few letters, so that many are one step apart.

use shared::generator::generate;
use shared::leetcode::show;
use shared::output::Output;
use shared::random::Random;
use std::collections::HashSet;

const MOST_WORDS: usize = 5_000;
const LETTERS: &[u8] = b"abzcdefghijklmnopqrstuvwxy";

fn main() {
    generate(
        small,
        &[("dense", dense), ("sparse", sparse), ("chain", chain), ("two-islands", two_islands)],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (length, letters) =
        random.pick(&[(1, 4), (2, 4), (2, 7), (3, 4), (3, 5), (4, 3), (4, 3), (5, 2), (6, 2)]);
    let padding = "z".repeat(random.pick(&[0, 0, 0, 10 - length]));
    let word = |number| padding.clone() + &spell(number, length, letters);
    let possible = letters.pow(length as u32);
    let (begin, other) = (random.below(possible), random.below(possible - 1));
    let end = other + usize::from(other >= begin);
    let mut list = vec![word(if random.chance(10) { begin } else { end })];
    list.extend((0..random.int(0..=possible.min(50))).map(|_| word(random.below(possible))));
    print(output, &word(begin), &word(end), list);
}

fn dense(random: &mut Random, output: &mut Output) {
    print_ends(output, sample(random, 3, 26, MOST_WORDS));
}

/// Few steps from each word, so that ladders are long and the layers wide.
fn sparse(random: &mut Random, output: &mut Output) {
    print_ends(output, sample(random, 9, 3, MOST_WORDS));
}

/// The ladder takes nearly every word.
fn chain(random: &mut Random, output: &mut Output) {
    let mut word = [b'a'; 10];
    let words = (0..MOST_WORDS).map(|at| {
        word[at % 10] = b'a' + (word[at % 10] - b'a' + random.int(1..=25)) % 26;
        String::from_utf8_lossy(&word).into_owned()
    });
    let mut words: Vec<String> = words.collect();
    random.shuffle(&mut words[1..MOST_WORDS - 1]);
    print_ends(output, words);
}

/// No ladder, and half of the words to search from either end.
fn two_islands(random: &mut Random, output: &mut Output) {
    let mut words = Vec::new();
    for island in ["aaaaa", "zzzzz"] {
        words.extend(sample(random, 5, 5, MOST_WORDS / 2).iter().map(|word| word.clone() + island));
    }
    print_ends(output, words);
}

fn sample(random: &mut Random, length: usize, letters: usize, count: usize) -> Vec<String> {
    let mut numbers: Vec<usize> = (0..letters.pow(length as u32)).collect();
    random.shuffle(&mut numbers);
    numbers[..count].iter().map(|&number| spell(number, length, letters)).collect()
}

fn spell(number: usize, length: usize, letters: usize) -> String {
    let letter = |place| char::from(LETTERS[number / letters.pow(place) % letters]);
    (0..length as u32).rev().map(letter).collect()
}

/// Asks for a ladder from the first word to the last.
fn print_ends(output: &mut Output, words: Vec<String>) {
    print(output, &words[0], &words[words.len() - 1], words.clone());
}

fn print(output: &mut Output, begin: &str, end: &str, mut list: Vec<String>) {
    let mut seen = HashSet::new();
    list.retain(|word| seen.insert(word.clone()));
    output.line(show(&begin));
    output.line(show(&end));
    output.line(show(&list));
}
