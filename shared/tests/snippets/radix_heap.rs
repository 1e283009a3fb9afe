use crate::seeds::{any_magnitude, for_seeds};
use shared::{radix_heap::RadixHeap, random::Random};
use std::{cmp::Reverse, collections::BinaryHeap};

// Items count up, so a binary heap also serves the newest first among equal keys.
fn assert_matches_a_binary_heap(next_key: impl Fn(&mut Random, u64) -> u64) {
    for_seeds(300, |random| {
        let (mut heap, mut model, mut last) = (RadixHeap::default(), BinaryHeap::new(), 0);
        let push_percent = random.int(40..=80);
        for item in 0..400 {
            if item < 200 && random.chance(push_percent) {
                let key = next_key(random, last);
                heap.push(key, item);
                model.push((Reverse(key), item));
            } else {
                let expected = model.pop().map(|(Reverse(key), item)| (key, item));
                assert_eq!(heap.pop(), expected);
                last = expected.map_or(last, |entry| entry.0);
            }
        }
    });
}

#[test]
fn keys_that_never_fall() {
    assert_matches_a_binary_heap(|random, last| last + random.int(0..=9));
    assert_matches_a_binary_heap(|random, last| last.saturating_add(any_magnitude(random)));
}

#[test]
fn keys_below_the_last_one_popped() {
    assert_matches_a_binary_heap(|random, last| (last + random.int(0..=9)).saturating_sub(4));
    assert_matches_a_binary_heap(|random, _| any_magnitude(random));
}

#[test]
fn keys_at_the_ends_of_the_range() {
    let keys = [0, 1, (1 << 63) - 1, 1 << 63, u64::MAX - 1, u64::MAX];
    assert_matches_a_binary_heap(|random, _| random.pick(&keys));
}

#[test]
fn buckets_too_large_to_keep_fill_again() {
    for_seeds(3, |random| {
        let mut heap = RadixHeap::default();
        for round in 0..4_u64 {
            let mut entries: Vec<(u64, u32)> =
                (0..40_000).map(|item| ((round << 16) + random.int(0..=0xFFFF), item)).collect();
            entries.iter().for_each(|&(key, item)| heap.push(key, item));
            entries.sort_by_key(|&(key, item)| (key, Reverse(item)));
            assert!(std::iter::from_fn(|| heap.pop()).eq(entries));
        }
    });
}

// A few far keys first, so that the many keys that follow fall into the range of one sorted bucket.
#[test]
fn a_crowd_within_the_range_of_a_small_bucket() {
    for_seeds(100, |random| {
        let (mut heap, mut model, mut last) = (RadixHeap::default(), BinaryHeap::new(), 0);
        for item in 0..3000 {
            if item % 150 < 60 {
                let key = last + random.int(0..=1_u64 << (4 * (item / 150 % 9)));
                heap.push(key, item);
                model.push((Reverse(key), item));
            } else if item % 150 < 118 {
                let (Reverse(key), item) = model.pop().unwrap();
                assert_eq!(heap.pop(), Some((key, item)));
                last = key;
            }
        }
    });
}
