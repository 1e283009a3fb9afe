use crate::seeds::for_seeds;
use shared::{quick_heap::QuickHeap, random::Random};
use std::{cell::Cell, cell::RefCell, cmp::Ordering, collections::BTreeSet};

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

// McIlroy's adversary fixes a key only when it must, and makes each pivot the least or the greatest.
#[test]
fn keys_made_to_fool_the_pivots_take_few_comparisons() {
    const COUNT: usize = 20_000;
    struct Adversary {
        values: Vec<usize>,
        fixed: usize,
        suspect: usize,
        comparisons: usize,
    }
    #[derive(Clone, Copy)]
    struct Key<'a>(usize, bool, &'a RefCell<Adversary>);
    impl PartialEq for Key<'_> {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }
    impl PartialOrd for Key<'_> {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            let (state, pair) = (&mut *self.2.borrow_mut(), [self.0, other.0]);
            if pair.iter().all(|&at| state.values[at] == COUNT) {
                state.values[pair[usize::from(self.0 != state.suspect)]] = state.fixed;
                state.fixed += 1;
            }
            state.suspect =
                pair.into_iter().find(|&at| state.values[at] == COUNT).unwrap_or(state.suspect);
            state.comparisons += 1;
            let order = state.values[self.0].cmp(&state.values[other.0]);
            Some(if self.1 { order } else { order.reverse() })
        }
    }
    for is_rising in [false, true] {
        let adversary =
            Adversary { values: vec![COUNT; COUNT], fixed: 0, suspect: 0, comparisons: 0 };
        let (adversary, mut heap) = (RefCell::new(adversary), QuickHeap::default());
        (0..COUNT).for_each(|at| heap.push(Key(at, is_rising, &adversary), ()));
        assert_eq!(std::iter::from_fn(|| heap.pop()).count(), COUNT);
        let comparisons = adversary.borrow().comparisons;
        assert!(comparisons < 100 * COUNT, "{comparisons}");
    }
}
