//! A priority queue on `u64` keys: the least key first, and the newest first among equal keys.
//!
//! Pick it over `BinaryHeap` when keys seldom fall below the last one popped, as in Dijkstra.
//!
//! Needs nothing: a key that does fall below is still served in order, only more slowly.
//!
//! O(1) a push and amortised O(log C) a pop, for keys up to C. O(log n) for a key that fell below.
//!
//! ```
//! use shared::radix_heap::RadixHeap;
//!
//! let mut heap = RadixHeap::default();
//! heap.push(7, "late");
//! heap.push(2, "early");
//! assert_eq!(heap.pop(), Some((2, "early")));
//! ```
//!
//! Used by: the snippets dijkstra, astar and shortest_walks.

use std::collections::BTreeMap;

pub struct RadixHeap<T> {
    floor: u64,
    at_floor: Vec<T>,
    below_floor: BTreeMap<u64, Vec<T>>,
    // A key above the floor lies in the bucket of the highest bit in which the two differ.
    buckets: [Vec<(u64, T)>; 64],
    occupied: u64,
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        Self {
            floor: 0,
            at_floor: Vec::new(),
            below_floor: BTreeMap::new(),
            buckets: [(); 64].map(|_| Vec::new()),
            occupied: 0,
        }
    }
}

impl<T> RadixHeap<T> {
    #[inline]
    pub fn push(&mut self, key: u64, item: T) {
        if key > self.floor {
            let bit = 63 - (key ^ self.floor).leading_zeros();
            self.buckets[bit as usize].push((key, item));
            self.occupied |= 1 << bit;
        } else if key == self.floor {
            self.at_floor.push(item);
        } else {
            self.below_floor.entry(key).or_default().push(item);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        while let Some((&key, items)) = self.below_floor.iter_mut().next() {
            match items.pop() {
                Some(item) => return Some((key, item)),
                None => self.below_floor.remove(&key),
            };
        }
        if self.at_floor.is_empty() && self.occupied != 0 {
            let lowest = self.occupied.trailing_zeros() as usize;
            self.occupied ^= 1 << lowest;
            let mut bucket = std::mem::take(&mut self.buckets[lowest]);
            self.floor = bucket.iter().map(|entry| entry.0).min()?;
            // Each entry now shares more bits with the floor, so it moves down, at most 64 times.
            bucket.drain(..).for_each(|(key, item)| self.push(key, item));
            self.buckets[lowest] = bucket;
        }
        self.at_floor.pop().map(|item| (self.floor, item))
    }
}
