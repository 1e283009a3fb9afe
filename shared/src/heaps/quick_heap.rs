//! A priority queue on any keys that compare: the least key first, and the newest among equals.
//!
//! Pick it over `BinaryHeap` for keys that are only `PartialOrd`, such as floats, or for items
//! that don't compare at all. On `u64` keys that seldom fall, `radix_heap` is faster.
//!
//! Needs keys that all compare with one another, and panics at a NaN.
//!
//! Amortised and expected O(log n) a push or a pop. It is a quicksort that only ever splits the
//! pile of the least keys, so it reads memory in order, where a binary heap jumps about.
//!
//! ```
//! use shared::quick_heap::QuickHeap;
//!
//! let mut heap = QuickHeap::default();
//! heap.push(0.7, "late");
//! heap.push(0.2, "early");
//! assert_eq!(heap.pop(), Some((0.2, "early")));
//! ```

/// A pile of up to this many entries is sorted by insertion.
const FEW: usize = 20;

/// A queue of items `T` by keys `K`. Make one with `QuickHeap::default()`.
pub struct QuickHeap<K, T> {
    // Entries pop from the end of `front`, then comes the last pivot, then its pile, and so on back.
    front: Vec<(K, T)>,
    pivots: Vec<(K, T)>,
    // In a pile, equal keys stand oldest first. Piles beyond the pivots are kept for their room.
    piles: Vec<Vec<(K, T)>>,
    random: u64,
}

impl<K: PartialOrd, T> Default for QuickHeap<K, T> {
    fn default() -> Self {
        Self { front: Vec::with_capacity(2 * FEW), pivots: vec![], piles: vec![], random: 1 }
    }
}

impl<K: PartialOrd, T> QuickHeap<K, T> {
    /// Adds `item` under `key`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, key: K, item: T) {
        assert!(key.partial_cmp(&key).is_some(), "a key or a cost is NaN");
        if self.pivots.last().map_or(false, |pivot| pivot.0 < key) {
            let at = self.pivots.partition_point(|pivot| key <= pivot.0);
            return self.piles[at].push((key, item));
        }
        let passed = self.front.iter().rev().take_while(|entry| entry.0 < key).count();
        self.front.insert(self.front.len() - passed, (key, item));
        if passed > 2 * FEW {
            self.shorten_front();
        }
    }

    /// Takes out the item with the least key, or returns `None` if the queue is empty.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(K, T)> {
        if self.front.is_empty() && !self.pivots.is_empty() {
            self.refill_front();
        }
        self.front.pop()
    }

    #[cold]
    fn shorten_front(&mut self) {
        self.piles.resize_with(self.piles.len().max(self.pivots.len() + 1), Vec::new);
        let pile = &mut self.piles[self.pivots.len()];
        pile.extend(self.front.drain(..self.front.len() - FEW));
        self.pivots.extend(pile.pop());
    }

    #[inline(never)]
    fn refill_front(&mut self) {
        let least = self.pivots.pop();
        while self.piles[self.pivots.len()].len() > FEW {
            let at = self.pivots.len();
            self.piles.resize_with(self.piles.len().max(at + 2), Vec::new);
            let mut pile = std::mem::replace(&mut self.piles[at], std::mem::take(&mut self.front));
            // A pivot from a fixed place would make a few sorted runs quadratic.
            self.random = self.random.wrapping_mul(0xF135_7AEA_2E62_A9C5);
            let place = (((self.random >> 32) * pile.len() as u64) >> 32) as usize;
            let (pivot, halves) = (pile.remove(place), &mut self.piles[at..at + 2]);
            // An index in place of a branch, which the processor would guess wrong half the time.
            for (now, entry) in pile.drain(..).enumerate() {
                let is_earlier = if now < place { entry.0 < pivot.0 } else { entry.0 <= pivot.0 };
                halves[usize::from(is_earlier)].push(entry);
            }
            // Each pile keeps its own room, or that of the largest would in time spread to all.
            pile.append(&mut halves[0]);
            self.front = std::mem::replace(&mut halves[0], pile);
            self.pivots.push(pivot);
        }
        self.front.append(&mut self.piles[self.pivots.len()]);
        self.front.sort_by(|a, b| b.0.partial_cmp(&a.0).expect("keys must compare"));
        self.front.extend(least);
    }
}
