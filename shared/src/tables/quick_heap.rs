//! A priority queue on any keys that compare, floats too: the least key first.
//!
//! Pick it over `BinaryHeap` for speed, or for keys that are only `PartialOrd`. It is a quicksort
//! that goes on only where the next entry lies. A new key that ties with the least pops first.
//!
//! Needs keys that all compare with one another: no NaN.
//!
//! O(log n) an operation, amortised.
//!
//! ```
//! use shared::quick_heap::QuickHeap;
//!
//! let mut heap = QuickHeap::default();
//! heap.push(0.7, "late");
//! heap.push(0.2, "early");
//! assert_eq!(heap.pop(), Some((0.2, "early")));
//! ```

use std::cmp::Ordering;

/// Up to this many entries, a sorted list is faster.
const FEW: usize = 16;

pub struct QuickHeap<K, T> {
    // Falling. The keys of `buckets[i]` lie from `pivots[i]` up to `pivots[i - 1]`, in no order.
    pivots: Vec<K>,
    buckets: Vec<Vec<(K, T)>>,
    // The keys up to the last pivot. Once sorted, the least stands last.
    front: Vec<(K, T)>,
    is_sorted: bool,
}

impl<K, T> Default for QuickHeap<K, T> {
    fn default() -> Self {
        Self { pivots: vec![], buckets: vec![], front: Vec::with_capacity(FEW), is_sorted: true }
    }
}

impl<K: Copy + PartialOrd, T> QuickHeap<K, T> {
    #[inline]
    pub fn push(&mut self, key: K, item: T) {
        let level = self.pivots.partition_point(|&pivot| key <= pivot);
        if level < self.pivots.len() {
            return self.buckets[level].push((key, item));
        }
        self.front.push((key, item));
        self.is_sorted &= self.front.len() <= 2 * FEW;
        if self.is_sorted {
            sort_in_last(&mut self.front);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(K, T)> {
        if self.front.is_empty() || !self.is_sorted {
            self.sort_front();
        }
        self.front.pop()
    }

    fn sort_front(&mut self) {
        if self.front.is_empty() && self.pivots.pop().is_some() {
            std::mem::swap(&mut self.front, &mut self.buckets[self.pivots.len()]);
        }
        while self.front.len() > FEW {
            let (level, middle) = (self.pivots.len(), self.front.len() / 2);
            self.front.select_nth_unstable_by(middle, |a, b| {
                b.0.partial_cmp(&a.0).unwrap_or(Ordering::Equal)
            });
            self.pivots.push(self.front[middle].0);
            self.buckets.resize_with(self.buckets.len().max(level + 1), Vec::new);
            // The greater keys stay where they are, and only the lesser ones move.
            self.buckets[level].extend(self.front.drain(middle..));
            std::mem::swap(&mut self.front, &mut self.buckets[level]);
        }
        (2..=self.front.len()).for_each(|end| sort_in_last(&mut self.front[..end]));
        self.is_sorted = true;
    }
}

#[inline]
fn sort_in_last<K: PartialOrd, T>(entries: &mut [(K, T)]) {
    let mut at = entries.len() - 1;
    while at > 0 && entries[at - 1].0 < entries[at].0 {
        entries.swap(at - 1, at);
        at -= 1;
    }
}
