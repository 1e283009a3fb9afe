//! A priority queue on `u64` keys: the least key first, and the newest first among equal keys.
//!
//! Pick it over `BinaryHeap` when keys seldom fall below the last one popped, as in Dijkstra.
//!
//! Needs nothing: a key that does fall below is still served in order, only more slowly.
//!
//! O(1) a push and amortised O(log C) a pop, for keys up to C. O(log n) for a key that fell below.
//! At its peak it takes up to about twice the memory of a `BinaryHeap`, and 256 short lists.
//!
//! ```
//! use shared::radix_heap::RadixHeap;
//!
//! let mut heap = RadixHeap::default();
//! heap.push(7, "late");
//! heap.push(2, "early");
//! assert_eq!(heap.pop(), Some((2, "early")));
//! ```

use super::quick_heap::QuickHeap;
use super::radix_rising::RisingHeap;

/// A queue of items `T`. Make one with `RadixHeap::default()`.
pub struct RadixHeap<T> {
    rising: RisingHeap<T>,
    /// The keys that were too low for `rising`, while there are any. They pop before all of its own.
    fallen: Option<QuickHeap<u64, T>>,
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        Self { rising: RisingHeap::default(), fallen: None }
    }
}

impl<T> RadixHeap<T> {
    /// Adds `item` under `key`.
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        if self.rising.takes(key) {
            self.rising.push(key, item);
        } else {
            self.push_fallen(key, item);
        }
    }

    /// Takes out the item with the least key, or returns `None` if the queue is empty.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.fallen.is_some() {
            return self.pop_fallen_first();
        }
        self.rising.pop()
    }

    #[inline(never)]
    fn push_fallen(&mut self, key: u64, item: T) {
        self.fallen.get_or_insert_with(QuickHeap::default).push(key, item);
    }

    #[inline(never)]
    fn pop_fallen_first(&mut self) -> Option<(u64, T)> {
        if let Some(entry) = self.fallen.as_mut().and_then(QuickHeap::pop) {
            return Some(entry);
        }
        self.fallen = None;
        self.rising.pop()
    }
}
