use crate::{brute::differing_letters, seeds::for_seeds};
use shared::{random::Random, words::Words};

// Each word is an earlier one with a letter drawn anew: unrelated long words have no neighbours.
fn related_words(random: &mut Random) -> Vec<String> {
    let (length, first) = (random.int(1..=12), random.pick(b"aA"));
    let letter = |random: &mut Random| first + random.int(0..=25);
    let mut words = vec![Vec::from_iter((0..length).map(|_| letter(random)))];
    for _ in 0..random.pick(&[0, 1, 3, 20, 100]) {
        let mut word = random.pick(&words);
        word[random.below(length)] = letter(random);
        words.push(word);
    }
    random.shuffle(&mut words);
    words.into_iter().map(|word| String::from_utf8(word).unwrap()).collect()
}

fn without_repeats(list: &[String]) -> Vec<&String> {
    (0..list.len()).filter(|&at| !list[..at].contains(&list[at])).map(|at| &list[at]).collect()
}

#[test]
fn numbers_follow_first_appearance() {
    for_seeds(500, |random| {
        let pool = related_words(random);
        let list = &pool[..random.int(0..=pool.len())];
        let (words, distinct) = (Words::new(list), without_repeats(list));
        assert_eq!(words.count(), distinct.len());
        for word in &pool {
            assert_eq!(words.number(word), distinct.iter().position(|&other| other == word));
        }
        for (number, word) in distinct.iter().enumerate() {
            assert_eq!(words.spelling(number), word.to_lowercase());
        }
    });
}

#[test]
fn neighbours_differ_in_just_one_letter() {
    for_seeds(500, |random| {
        let list = related_words(random);
        let (words, distinct) = (Words::new(&list), without_repeats(&list));
        for (number, word) in distinct.iter().enumerate() {
            let apart = Vec::from_iter(distinct.iter().map(|other| differing_letters(word, other)));
            let others = 0..distinct.len();
            assert_eq!(
                Vec::from_iter(others.clone().map(|other| words.differing_letters(number, other))),
                apart
            );
            let mut found = Vec::from_iter(words.neighbours(number).take(list.len()));
            found.sort_unstable();
            assert_eq!(found, Vec::from_iter(others.filter(|&other| apart[other] == 1)));
        }
    });
}

#[test]
fn only_a_word_of_the_list_has_a_number() {
    let words = Words::new(["hop", "hot"]);
    assert_eq!(
        ["hot", " hot", "ot", "ho4"].map(|word| words.number(word)),
        [Some(1), None, None, None]
    );
}

#[test]
fn refuses_other_lengths_and_symbols() {
    for odd in ["at", "cart", "c4t", "c t", "ca[", "ca{", "ca@", "ca`", "cé", "ca\x01"] {
        assert!(std::panic::catch_unwind(|| Words::new(["cat", odd])).is_err(), "{odd}");
    }
}
