use crate::seeds::for_seeds;
use shared::{quick_heap::QuickHeap, random::Random};
use std::{cell::Cell, cmp::Ordering, collections::BTreeSet};

fn assert_pops_in_order(next_key: impl Fn(&mut Random, i32) -> i32) {
    for_seeds(100, |random| {
        let (mut heap, mut model, mut last) = (QuickHeap::default(), BTreeSet::new(), 0);
        let push_percent = random.int(40..=95);
        for item in 0..4000 {
            if item < 2000 && random.chance(push_percent) {
                let key = next_key(random, last);
                heap.push(f64::from(key), item);
                model.insert((key, item));
            } else if let Some((key, item)) = heap.pop() {
                last = model.iter().next().unwrap().0;
                assert!(key == last.into() && model.remove(&(last, item)));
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
    assert_pops_in_order(|random, _| random.int(-9999..=9999));
}

#[test]
fn no_order_of_keys_takes_many_comparisons() {
    #[derive(Clone, Copy, PartialEq)]
    struct Counted<'a>(i32, &'a Cell<i32>);
    impl PartialOrd for Counted<'_> {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            self.1.set(self.1.get() + 1);
            self.0.partial_cmp(&other.0)
        }
    }
    const COUNT: i32 = 20_000;
    for (slope, pushes_a_pop) in [(1, COUNT), (-1, COUNT), (0, COUNT), (1, 2), (-1, 40), (0, 2)] {
        let (comparisons, mut heap) = (&Cell::new(0), QuickHeap::default());
        for number in 1..=COUNT {
            heap.push(Counted(slope * number, comparisons), ());
            if number % pushes_a_pop == 0 {
                heap.pop();
            }
        }
        while heap.pop().is_some() {}
        assert!(comparisons.get() < 100 * COUNT, "{comparisons:?} at a slope of {slope}");
    }
}
