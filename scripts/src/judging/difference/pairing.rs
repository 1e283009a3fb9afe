//! Pairs off two lists whose items need only be close, so that one item may suit several.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;

/// Reorders `got` to agree with `wanted` at each place, or as far as that goes.
/// It is quick where the two are sorted alike already.
pub fn reorder<T: Copy + Eq + Hash>(got: &mut [T], wanted: &[T], agree: impl Fn(T, T) -> bool) {
    let count = got.len().min(wanted.len());
    for start in 0..count {
        if agree(got[start], wanted[start]) {
            continue;
        }
        let Some(chain) = find_chain(&got[..count], wanted, start, &agree) else { return };
        // Each place takes the next one's item, and the last gets that of the first.
        let items: Vec<T> = chain.iter().map(|&place| got[place]).collect();
        got[chain[chain.len() - 1]] = items[0];
        for (&place, &item) in chain.iter().zip(&items[1..]) {
            got[place] = item;
        }
    }
}

/// A chain of places from `start`, each of which the next one's item would suit. It ends at an item
/// that is of no use where it stands. This is a BFS, and all places before `start` must agree.
fn find_chain<T: Copy + Eq + Hash>(
    got: &[T],
    wanted: &[T],
    start: usize,
    agree: impl Fn(T, T) -> bool,
) -> Option<Vec<usize>> {
    // For each place that was reached, the place that would take its item.
    let mut taker_of = HashMap::new();
    let mut queue = VecDeque::from([start]);
    // Places that want the same would find the same items.
    let mut sought = HashSet::from([wanted[start]]);
    while let Some(place) = queue.pop_front() {
        for other in outwards_from(place, got.len()) {
            if taker_of.contains_key(&other) || !agree(got[other], wanted[place]) {
                continue;
            }
            taker_of.insert(other, place);
            if !agree(got[other], wanted[other]) {
                return Some(chain_to(other, start, &taker_of));
            }
            let is_new = sought.insert(wanted[other]);
            if is_new {
                queue.push_back(other);
            }
        }
    }
    None
}

/// All places below `count`, the nearest to `center` first.
fn outwards_from(center: usize, count: usize) -> impl Iterator<Item = usize> {
    let both_sides =
        (0..count).flat_map(move |step| [Some(center + step), center.checked_sub(step + 1)]);
    both_sides.flatten().filter(move |&place| place < count)
}

/// The places from `start` to `end`, found by going back from taker to taker.
fn chain_to(end: usize, start: usize, taker_of: &HashMap<usize, usize>) -> Vec<usize> {
    let mut chain = vec![end];
    let mut place = taker_of[&end];
    while place != start {
        chain.push(place);
        place = taker_of[&place];
    }
    chain.push(start);
    chain.reverse();
    chain
}
