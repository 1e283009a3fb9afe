use crate::seeds::for_seeds;
use shared::{quick_heap::QuickHeap, random::Random};
use std::collections::BTreeSet;

fn assert_pops_in_order(next_key: impl Fn(&mut Random, i32) -> i32) {
    for_seeds(100, |random| {
        let (mut heap, mut model, mut last) = (QuickHeap::default(), BTreeSet::new(), 0);
        let push_percent = random.int(40..=95);
        for item in 0..4000 {
            if item < 2000 && random.chance(push_percent) {
                let key = next_key(random, last);
                heap.push(f64::from(key), item);
                model.insert((key, -item));
            } else if let Some((key, item)) = heap.pop() {
                last = key as i32;
                assert_eq!(
                    model.iter().next(),
                    Some(&(last, -item)),
                    "not the newest of the least"
                );
                model.remove(&(last, -item));
            } else {
                assert!(model.is_empty());
            }
        }
    });
}

#[test]
fn keys_that_rise_fall_tie_or_scatter() {
    assert_pops_in_order(|random, last| last + random.int(0..=1000));
    assert_pops_in_order(|random, last| last - random.int(0..=9));
    assert_pops_in_order(|random, last| last + random.int(0..=1));
    assert_pops_in_order(|_, _| 7);
    assert_pops_in_order(|random, _| random.int(-9999..=9999));
}

#[test]
#[should_panic(expected = "NaN")]
fn refuses_to_compare_nan() {
    let mut heap = QuickHeap::default();
    [1.0, f64::NAN].into_iter().for_each(|key| heap.push(key, ()));
}

#[test]
fn sorted_runs_and_keys_behind_a_long_tie_come_in_order() {
    const SIZE: u32 = 200_000;
    let shapes: [fn(u32) -> u32; 4] = [
        |at| at,
        |at| at % (SIZE / 4),
        |at| at.min(SIZE - at),
        |at| (at / (SIZE / 2)) * (SIZE - at),
    ];
    for key in shapes {
        assert!(crate::endless::unless_endless(move || {
            let mut heap = QuickHeap::default();
            (0..SIZE).for_each(|at| heap.push(key(at), at));
            let mut sorted = Vec::from_iter((0..SIZE).rev().map(|at| (key(at), at)));
            sorted.sort_by_key(|entry| entry.0);
            std::iter::from_fn(|| heap.pop()).eq(sorted)
        }));
    }
}

#[test]
fn a_pile_that_is_split_in_batches_keeps_the_order_of_its_ties() {
    let mut random = Random::new(1);
    let mut entries = Vec::from_iter((0..600_000).map(|item| (random.int(0..=9999_u32), item)));
    let mut heap = QuickHeap::default();
    for &(key, item) in &entries {
        heap.push(key, item);
    }
    entries.sort_by_key(|&(key, item)| (key, -item));
    assert!(std::iter::from_fn(|| heap.pop()).eq(entries));
}

#[test]
fn rising_keys_take_few_comparisons() {
    #[derive(PartialEq)]
    struct Counted<'a>(u32, &'a std::cell::Cell<u32>);
    impl PartialOrd for Counted<'_> {
        fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
            self.1.set(self.1.get() + 1);
            self.0.partial_cmp(&other.0)
        }
    }
    let (mut heap, count) = (QuickHeap::default(), std::cell::Cell::new(0));
    (0..5000).for_each(|key| heap.push(Counted(key, &count), ()));
    assert!(std::iter::from_fn(|| heap.pop()).map(|entry| entry.0 .0).eq(0..5000));
    assert!(count.get() < 50 * 5000, "{count:?}");
}
