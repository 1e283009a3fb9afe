//! A priority queue on any keys that compare: the least key first, and the newest among equals.
//!
//! Pick it over `BinaryHeap` for keys that are only `PartialOrd`, such as floats, or for items
//! that don't compare at all. On `u64` keys that seldom fall, `radix_heap` is faster.
//!
//! Needs keys that all compare with one another, and panics at a NaN.
//!
//! O(log n) a push or a pop.
//!
//! ```
//! use shared::quick_heap::QuickHeap;
//!
//! let mut heap = QuickHeap::default();
//! heap.push(0.7, "late");
//! heap.push(0.2, "early");
//! assert_eq!(heap.pop(), Some((0.2, "early")));
//! ```

use std::{cmp::Ordering, collections::BinaryHeap};

/// A queue of items `T` by keys `K`. Make one with `QuickHeap::default()`.
pub struct QuickHeap<K, T> {
    entries: BinaryHeap<Queued<K, T>>,
    pushed: u64,
}

impl<K: PartialOrd, T> Default for QuickHeap<K, T> {
    fn default() -> Self {
        Self { entries: BinaryHeap::new(), pushed: 0 }
    }
}

impl<K: PartialOrd, T> QuickHeap<K, T> {
    /// Adds `item` under `key`.
    #[inline]
    pub fn push(&mut self, key: K, item: T) {
        assert!(key.partial_cmp(&key).is_some(), "a key is NaN");
        self.pushed += 1;
        self.entries.push(Queued { key, time: self.pushed, item });
    }

    /// Takes out the item with the least key, or returns `None` if the queue is empty.
    #[inline]
    pub fn pop(&mut self) -> Option<(K, T)> {
        self.entries.pop().map(|entry| (entry.key, entry.item))
    }
}

struct Queued<K, T> {
    key: K,
    time: u64,
    item: T,
}

impl<K: PartialOrd, T> Ord for Queued<K, T> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.partial_cmp(&self.key).expect("a key is NaN").then(self.time.cmp(&other.time))
    }
}

impl<K: PartialOrd, T> PartialOrd for Queued<K, T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    // The heap picks a child by this. With no branch in it, there is none to guess wrong.
    fn le(&self, other: &Self) -> bool {
        (other.key < self.key) | (other.key == self.key) & (self.time <= other.time)
    }
}

impl<K, T> PartialEq for Queued<K, T> {
    fn eq(&self, other: &Self) -> bool {
        self.time == other.time
    }
}

impl<K, T> Eq for Queued<K, T> {}
