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

use super::quick_heap::{QuickHeap, FEW};

/// A queue of items `T`. Make one with `RadixHeap::default()`.
pub struct RadixHeap<T> {
    // The keys up to `floor`. A search that fits the front of this heap never sets up the buckets.
    near: QuickHeap<u64, T>,
    floor: u64,
    // 16 buckets for each hexadecimal digit. A key lies in those of the highest digit in which it
    // differs from the floor, so each of the first 16 holds only equal keys.
    buckets: Vec<Vec<(u64, T)>>,
    occupied: [u64; 4],
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        Self { near: QuickHeap::default(), floor: u64::MAX, buckets: vec![], occupied: [0; 4] }
    }
}

impl<T> RadixHeap<T> {
    /// Adds `item` under `key`.
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        if key > self.floor {
            let shift = (63 - (key ^ self.floor).leading_zeros()) & 60;
            let at = 4 * shift as usize + (key >> shift) as usize % 16;
            self.buckets[at].push((key, item));
            self.occupied[at / 64] |= 1 << (at % 64);
        } else {
            self.near.push(key, item);
            if self.buckets.is_empty() && self.near.front.len() == 2 * FEW {
                self.set_up_buckets();
            }
        }
    }

    /// Takes out the item with the least key, or returns `None` if the queue is empty.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        self.near.pop().or_else(|| self.pop_from_buckets())
    }

    #[cold]
    fn set_up_buckets(&mut self) {
        self.buckets.resize_with(256, Vec::new);
        self.floor = 0;
        let waiting = std::mem::take(&mut self.near.front);
        waiting.into_iter().for_each(|(key, item)| self.push(key, item));
    }

    #[inline(never)]
    fn pop_from_buckets(&mut self) -> Option<(u64, T)> {
        while self.near.front.is_empty() {
            let (bits, part) = self.occupied.iter_mut().zip(0..).find(|pair| *pair.0 != 0)?;
            let at = 64 * part + bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            if at < 16 {
                std::mem::swap(&mut self.buckets[at], &mut self.near.front);
                self.floor = self.near.front[0].0;
            } else if self.buckets[at].len() <= FEW {
                self.near.front.append(&mut self.buckets[at]);
                self.near.sort_front();
                self.floor = self.near.front[0].0;
            } else {
                let (mut bucket, shift) = (std::mem::take(&mut self.buckets[at]), at / 16 * 4);
                // Each entry now shares more digits with the floor, so it moves down, at most 15 times.
                self.floor = bucket[0].0 >> shift << shift;
                bucket.drain(..).for_each(|(key, item)| self.push(key, item));
                // Small buckets are refilled often. Large ones would hoard memory.
                if bucket.capacity() <= 1024 {
                    self.buckets[at] = bucket;
                }
            }
        }
        self.near.front.pop()
    }
}
