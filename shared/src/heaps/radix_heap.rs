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

use super::quick_heap::{drain_in_batches, QuickHeap, BATCH};

/// A bucket of up to this many entries is sorted, and a longer one is spread over lower buckets.
/// A search that never has twice as many waiting sets up no buckets.
const FEW: usize = 20;
/// A list that has been emptied keeps room for this many entries. Small lists refill often, and
/// large ones would hoard memory.
const KEPT_ROOM: usize = 1024;

/// A queue of items `T`. Make one with `RadixHeap::default()`.
pub struct RadixHeap<T> {
    /// The keys below `low`, while there are any.
    fallen: Option<QuickHeap<u64, T>>,
    /// The keys from `low` to `high`, sorted so that the next to pop stands last.
    front: Vec<(u64, T)>,
    low: u64,
    high: u64,
    /// The keys above `high`, in 16 buckets for each hexadecimal place. A key lies at the highest
    /// place in which it differs from `high`, in the bucket of its digit there.
    buckets: Vec<Vec<(u64, T)>>,
    /// A bit for each bucket that is not empty.
    occupied: [u64; 4],
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        Self {
            fallen: None,
            front: Vec::with_capacity(2 * FEW),
            low: 0,
            high: u64::MAX,
            buckets: Vec::new(),
            occupied: [0; 4],
        }
    }
}

impl<T> RadixHeap<T> {
    /// Adds `item` under `key`.
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        if key > self.high {
            let place = (63 - (key ^ self.high).leading_zeros() as usize) / 4;
            let digit = (key >> (4 * place)) as usize % 16;
            let at = 16 * place + digit;
            self.buckets[at].push((key, item));
            self.occupied[at / 64] |= 1 << (at % 64);
        } else if key < self.low {
            self.push_fallen(key, item);
        } else {
            let passed = self.front.iter().rev().take_while(|&&(other, _)| other < key).count();
            self.front.insert(self.front.len() - passed, (key, item));
            // Inserting into a long front is slow, unless all its keys are equal.
            if self.front.len() == 2 * FEW && self.low < self.high {
                let mut entries = std::mem::take(&mut self.front);
                self.spread(&mut entries);
            }
        }
    }

    /// Takes out the item with the least key, or returns `None` if the queue is empty.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        // For speed, one test catches an empty front and, once in `BATCH` pops, a long one.
        let is_empty_or_at_a_batch = self.front.len() % BATCH == 0;
        if is_empty_or_at_a_batch || self.fallen.is_some() {
            return self.pop_slowly();
        }
        self.front.pop()
    }

    #[inline(never)]
    fn push_fallen(&mut self, key: u64, item: T) {
        self.fallen.get_or_insert_with(QuickHeap::default).push(key, item);
    }

    /// As `pop`, where the least key may not be in the front, or the front has room to give back.
    #[inline(never)]
    fn pop_slowly(&mut self) -> Option<(u64, T)> {
        if let Some(entry) = self.fallen.as_mut().and_then(QuickHeap::pop) {
            return Some(entry);
        }
        self.fallen = None;
        if self.front.is_empty() {
            let bucket = self.take_lowest_bucket()?;
            self.refill_front(bucket);
        }
        // Equal keys can make the front very long.
        self.front.shrink_to(self.front.len() + BATCH);
        self.front.pop()
    }

    /// Moves the least keys of the bucket `at` into the empty front.
    fn refill_front(&mut self, at: usize) {
        self.front.shrink_to(KEPT_ROOM);
        let mut entries = std::mem::take(&mut self.buckets[at]);
        let place = at / 16;
        // The keys of a bucket differ only in these bits.
        let low_bits = (1 << (4 * place)) - 1;
        if place == 0 || entries.len() <= FEW {
            let (any_key, _) = entries[0];
            self.low = any_key & !low_bits;
            self.high = any_key | low_bits;
            std::mem::swap(&mut self.front, &mut entries);
            self.front.sort_by(|(a, _), (b, _)| b.cmp(a));
        } else {
            self.low = entries.iter().fold(u64::MAX, |least, &(key, _)| least.min(key));
            self.spread(&mut entries);
            entries.shrink_to(KEPT_ROOM);
        }
        self.buckets[at] = entries;
    }

    /// The number of the first bucket that is not empty, which this marks as empty.
    fn take_lowest_bucket(&mut self) -> Option<usize> {
        let word = self.occupied.iter().position(|&bits| bits != 0)?;
        let bit = self.occupied[word].trailing_zeros() as usize;
        self.occupied[word] ^= 1 << bit;
        Some(64 * word + bit)
    }

    /// Narrows the front to the key `low`, and pushes `entries` again. Each now shares more digits
    /// with `high`, so it moves to a lower place, which can happen 15 times at most.
    fn spread(&mut self, entries: &mut Vec<(u64, T)>) {
        self.buckets.resize_with(256, Vec::new);
        self.high = self.low;
        drain_in_batches(entries, |(key, item)| self.push(key, item));
    }
}
