//! Distinct words over few letters, so that many ladders are equally short.

use shared::{generator::generate, leetcode::show, output::Output, random::Random};
use std::collections::BTreeSet;

const MOST_WORDS: usize = 500;

fn main() {
    generate(
        small,
        &[
            ("dense", |r, o| drawn(r, o, 5, 4, MOST_WORDS)),
            ("sparse", |r, o| drawn(r, o, 5, 5, MOST_WORDS)),
            ("diamonds", |_, o| diamonds(o, 11, 11)),
            // Billions of ways lead on past the last word.
            ("dead-ends", |_, o| diamonds(o, 40, 2)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (length, letters) = random.pick(&[(1, 3), (2, 3), (2, 4), (3, 3), (4, 2), (4, 3), (5, 2)]);
    let count = random.int(1..=40);
    drawn(random, output, length, letters, count);
}

fn drawn(random: &mut Random, output: &mut Output, length: usize, letters: u8, count: usize) {
    let word = |_| (0..length).map(|_| random.int(b'a'..=b'a' + letters - 1)).collect();
    let mut list: BTreeSet<Vec<u8>> = (1..count).map(word).collect();
    let end = vec![b'b'; length];
    list.extend((!random.chance(10)).then(|| end.clone()));
    print(output, &vec![b'a'; length], &end, list);
}

/// Each diamond changes two letters, in either order. The last word stands after `until` of them.
fn diamonds(output: &mut Output, count: usize, until: usize) {
    let (mut joints, mut list) = (vec![vec![b'a'; 5]], BTreeSet::new());
    for number in 0..count {
        let mut joint = joints[number].clone();
        for place in [2 * number % 5, (2 * number + 1) % 5] {
            let mut side = joints[number].clone();
            side[place] += 1;
            joint[place] += 1;
            list.insert(side);
        }
        list.insert(joint.clone());
        joints.push(joint);
    }
    print(output, &joints[0], &joints[until], list);
}

fn print(output: &mut Output, begin: &[u8], end: &[u8], list: BTreeSet<Vec<u8>>) {
    let list: Vec<_> = list.iter().map(|word| String::from_utf8_lossy(word)).collect();
    [begin, end].iter().for_each(|word| output.line(show(&String::from_utf8_lossy(word))));
    output.line(show(&list));
}
