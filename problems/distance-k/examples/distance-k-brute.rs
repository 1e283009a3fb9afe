//! Builds no tree. Two nodes are as far apart as their turns from the root, past those they share.

use shared::leetcode::{show, Arguments};
use std::collections::{BTreeMap, VecDeque};

fn main() {
    let mut input = Arguments::stdin();
    let entries: Vec<Option<i32>> = input.value("root");
    let (target, k): (i32, usize) = (input.value("target"), input.value("k"));

    let (mut turns, mut places) = (BTreeMap::new(), VecDeque::from([String::new()]));
    for entry in entries {
        let place = places.pop_front().unwrap();
        if let Some(value) = entry {
            places.extend([place.clone() + "L", place.clone() + "R"]);
            turns.insert(value, place);
        }
    }
    let distance = |a: &str, b: &str| {
        a.len() + b.len() - 2 * a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()
    };
    let found = turns.keys().filter(|value| distance(&turns[value], &turns[&target]) == k);
    println!("{}", show(&Vec::from_iter(found)));
}
