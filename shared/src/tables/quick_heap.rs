//! A priority queue on any keys that compare: the least key first, and the newest among equals.
//!
//! Pick it over `BinaryHeap` for speed, or for keys that are only `PartialOrd`, such as floats. It
//! is a quicksort that goes on only where the next entry lies.
//!
//! Needs keys that all compare with one another: no NaN.
//!
//! O(log n) an operation, amortised, and O(log^2 n) on keys that are made to fool its pivots.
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

// In each list, equal keys stand oldest first. Between lists, the newer lie nearer the front.
pub struct QuickHeap<K, T> {
    // Falling. The keys of `buckets[i]` lie from `pivots[i]` up to `pivots[i - 1]`.
    pivots: Vec<K>,
    buckets: Vec<Vec<(K, T)>>,
    // The keys up to the last pivot. Once sorted, the least stands last.
    front: Vec<(K, T)>,
    is_sorted: bool,
    spare: Vec<(K, T)>,
    // How many more entries may pass through lopsided splits. Each push earns some.
    allowance: usize,
}

impl<K, T> Default for QuickHeap<K, T> {
    fn default() -> Self {
        let (front, spare) = (Vec::with_capacity(FEW), vec![]);
        Self { pivots: vec![], buckets: vec![], front, is_sorted: true, spare, allowance: 0 }
    }
}

impl<K: Copy + PartialOrd, T> QuickHeap<K, T> {
    #[inline]
    pub fn push(&mut self, key: K, item: T) {
        self.allowance = self.allowance.saturating_add(4);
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
            self.split_front();
        }
        (2..=self.front.len()).for_each(|end| sort_in_last(&mut self.front[..end]));
        self.is_sorted = true;
    }

    fn split_front(&mut self) {
        let (level, count) = (self.pivots.len(), self.front.len());
        let falling = |a: &K, b: &K| b.partial_cmp(a).unwrap_or(Ordering::Equal);
        if self.allowance < count {
            self.front.sort_by(|a, b| falling(&a.0, &b.0));
        }
        let mut samples =
            [1, 2, 3].map(|quarter| quarter * count / 4).map(|at| (self.front[at].0, at));
        (2..=3).for_each(|end| sort_in_last(&mut samples[..end]));
        let (pivot, middle) = samples[1];
        self.pivots.push(pivot);
        self.buckets.resize_with(self.buckets.len().max(level + 1), Vec::new);

        std::mem::swap(&mut self.front, &mut self.spare);
        let sides = [&mut self.buckets[level], &mut self.front];
        for (at, entry) in self.spare.drain(..).enumerate() {
            let is_near = if at < middle { entry.0 < pivot } else { entry.0 <= pivot };
            sides[usize::from(is_near)].push(entry);
        }
        if sides[0].len().min(sides[1].len()) < count / 8 {
            self.allowance -= count;
        }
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
