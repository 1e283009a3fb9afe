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

pub struct RadixHeap<T> {
    floor: u64,
    below_floor: BTreeMap<u64, Vec<T>>,
    // 16 buckets for each hexadecimal digit. A key lies in those of the highest digit in which it
    // differs from the floor, so each of the first 16 holds only equal keys.
    buckets: [Vec<(u64, T)>; 256],
    occupied: [u64; 4],
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        let buckets = [(); 256].map(|_| Vec::new());
        Self { floor: 0, below_floor: BTreeMap::new(), buckets, occupied: [0; 4] }
    }
}

impl<T> RadixHeap<T> {
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        if key < self.floor {
            return self.below_floor.entry(key).or_default().push(item);
        }
        let shift = (63 - ((key ^ self.floor) | 1).leading_zeros()) & 60;
        let at = 4 * shift as usize + (key >> shift) as usize % 16;
        self.buckets[at].push((key, item));
        self.occupied[at / 64] |= 1 << (at % 64);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        while let Some((&key, items)) = self.below_floor.iter_mut().next() {
            match items.pop() {
                Some(item) => return Some((key, item)),
                None => self.below_floor.remove(&key),
            };
        }
        loop {
            let (bits, part) = self.occupied.iter_mut().zip(0..).find(|pair| *pair.0 != 0)?;
            let at = 64 * part + bits.trailing_zeros() as usize;
            let bucket = &mut self.buckets[at];
            if at < 16 || bucket.len() == 1 {
                // The lowest bit goes with the bucket's last entry.
                *bits &= *bits - u64::from(bucket.len() == 1);
                self.floor = bucket.last()?.0;
                return bucket.pop();
            }
            *bits &= *bits - 1;
            let mut bucket = std::mem::take(bucket);
            self.floor = bucket.iter().map(|entry| entry.0).min()?;
            // Each entry now shares more digits with the floor, so it moves down, at most 15 times.
            bucket.drain(..).for_each(|(key, item)| self.push(key, item));
            // Small buckets are refilled often. Large ones would hoard memory.
            if bucket.capacity() <= 1024 {
                self.buckets[at] = bucket;
            }
        }
    }
}
