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

use std::collections::BTreeMap;

/// A bucket of up to this many entries is sorted. A search that never has twice as many waiting
/// sets up no buckets.
const FEW: usize = 20;

/// A queue of items `T`. Make one with `RadixHeap::default()`.
pub struct RadixHeap<T> {
    fallen: BTreeMap<u64, Vec<T>>,
    // The keys from `low` to `high`, sorted so that the next to pop stands last.
    front: Vec<(u64, T)>,
    low: u64,
    high: u64,
    // 16 buckets for each hexadecimal digit. A key lies in those of the highest digit in which it
    // differs from `high`, so each of the first 16 holds only equal keys.
    buckets: Vec<Vec<(u64, T)>>,
    occupied: [u64; 4],
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        let (fallen, front) = (BTreeMap::new(), Vec::with_capacity(2 * FEW));
        Self { fallen, front, low: 0, high: u64::MAX, buckets: vec![], occupied: [0; 4] }
    }
}

impl<T> RadixHeap<T> {
    /// Adds `item` under `key`.
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        if key > self.high {
            let shift = (63 - (key ^ self.high).leading_zeros()) & 60;
            let at = 4 * shift as usize + (key >> shift) as usize % 16;
            self.buckets[at].push((key, item));
            self.occupied[at / 64] |= 1 << (at % 64);
        } else if key < self.low {
            self.fallen.entry(key).or_default().push(item);
        } else {
            let passed = self.front.iter().rev().take_while(|entry| entry.0 < key).count();
            self.front.insert(self.front.len() - passed, (key, item));
            if self.front.len() == 2 * FEW && self.low < self.high {
                let entries = std::mem::take(&mut self.front);
                self.spread(entries);
            }
        }
    }

    /// Takes out the item with the least key, or returns `None` if the queue is empty.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.front.is_empty() || !self.fallen.is_empty() {
            return self.pop_elsewhere();
        }
        self.front.pop()
    }

    // Each entry then shares more digits with `high`, so it moves down, at most 15 times. The list
    // comes back empty with some of its room: small buckets refill often, and large ones would hoard.
    fn spread(&mut self, mut entries: Vec<(u64, T)>) -> Vec<(u64, T)> {
        self.buckets.resize_with(256, Vec::new);
        self.high = self.low;
        entries.drain(..).for_each(|(key, item)| self.push(key, item));
        entries.shrink_to(1024);
        entries
    }

    #[inline(never)]
    fn pop_elsewhere(&mut self) -> Option<(u64, T)> {
        while let Some((&key, items)) = self.fallen.iter_mut().next() {
            match items.pop() {
                Some(item) => return Some((key, item)),
                None => self.fallen.remove(&key),
            };
        }
        while self.front.is_empty() {
            let (bits, part) = self.occupied.iter_mut().zip(0..).find(|pair| *pair.0 != 0)?;
            let at = 64 * part + bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            let (bucket, shift) = (&mut self.buckets[at], at / 16 * 4);
            self.low = bucket[0].0 >> shift << shift;
            if at < 16 || bucket.len() <= FEW {
                self.front.append(bucket);
                self.front.sort_by_key(|entry| !entry.0);
                self.high = self.low | ((1 << shift) - 1);
            } else {
                let entries = std::mem::take(bucket);
                self.buckets[at] = self.spread(entries);
            }
        }
        self.front.pop()
    }
}
