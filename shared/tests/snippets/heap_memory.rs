//! Both heaps keep to about twice the memory of their entries, on any order of keys.

use crate::child::assert_peak_megabytes;
use shared::{quick_heap::QuickHeap, radix_heap::RadixHeap, random::Random};

/// The most entries at a time. They take 32 MB.
const SIZE: u64 = 1 << 21;

trait Heap: Default {
    fn add(&mut self, key: u64);
    fn least(&mut self) -> u64;

    fn add_all(&mut self, keys: impl Iterator<Item = u64>) {
        for key in keys {
            self.add(key);
        }
    }

    fn remove(&mut self, count: u64) {
        let mut last = 0;
        for _ in 0..count {
            let key = self.least();
            assert!(last <= key);
            last = key;
        }
    }
}

impl Heap for QuickHeap<u64, u64> {
    fn add(&mut self, key: u64) {
        self.push(key, key);
    }

    fn least(&mut self) -> u64 {
        self.pop().unwrap().0
    }
}

impl Heap for RadixHeap<u64> {
    fn add(&mut self, key: u64) {
        self.push(key, key);
    }

    fn least(&mut self) -> u64 {
        self.pop().unwrap().0
    }
}

fn rising<H: Heap>() {
    let mut heap = H::default();
    heap.add_all(0..SIZE);
    heap.remove(SIZE);
}

fn falling_below_a_popped_key<H: Heap>() {
    let mut heap = H::default();
    heap.add_all(1 << 50..(1 << 50) + 100);
    heap.remove(1);
    heap.add_all((0..SIZE).rev());
    heap.remove(SIZE);
}

fn waves_of_equal_keys<H: Heap>() {
    let mut heap = H::default();
    for wave in 1..6 {
        heap.add_all((0..SIZE).map(|_| (1 << 60) + wave));
        heap.remove(SIZE - 1);
    }
}

/// Each burst is mostly popped, and what is left of it lies behind all later ones.
fn buried_leftovers<H: Heap>() {
    let (mut heap, mut random) = (H::default(), Random::new(1));
    for burst in (0..SIZE / 100).rev() {
        heap.add_all((0..300).map(|_| 1000 * burst + random.int(0..=999)));
        heap.remove(200);
    }
}

fn assert_small<H: Heap>() {
    for order in [rising::<H>, falling_below_a_popped_key::<H>, waves_of_equal_keys::<H>] {
        assert_peak_megabytes(84, order);
    }
    assert_peak_megabytes(84, buried_leftovers::<H>);
}

#[test]
fn quick_heap() {
    assert_small::<QuickHeap<u64, u64>>();
}

#[test]
fn radix_heap() {
    assert_small::<RadixHeap<u64>>();
}
