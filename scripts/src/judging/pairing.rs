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
        // A BFS for a chain of places, each of which takes the next one's item. It ends at an item
        // that is of no use where it stands.
        let (mut takers, mut queue) = (HashMap::new(), VecDeque::from([start]));
        let (mut asked, mut end) = (HashSet::from([wanted[start]]), None);
        while let (Some(place), None) = (queue.pop_front(), end) {
            let outwards = (0..count).flat_map(|step| [place + step, place.wrapping_sub(step + 1)]);
            end = outwards.filter(|&at| at < count).find(|&at| {
                if takers.contains_key(&at) || !agree(got[at], wanted[place]) {
                    return false;
                }
                takers.insert(at, place);
                queue.extend(asked.insert(wanted[at]).then_some(at));
                at >= start && !agree(got[at], wanted[at])
            });
        }
        let Some(end) = end else { return };
        let mut place = takers[&end];
        while place != start {
            got.swap(end, place);
            place = takers[&place];
        }
        got.swap(end, start);
    }
}
