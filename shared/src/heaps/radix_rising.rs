//! The core of `radix_heap`, for keys that never fall below the last one popped.
//!
//! Dijkstra needs no more than this, and so its bundle is smaller without the rest.

use super::heap_batches::{drain_in_batches, BATCH};

/// A bucket of up to this many entries is sorted, and a longer one is spread over lower buckets.
/// A search that never has twice as many waiting sets up no buckets.
const FEW: usize = 20;
/// A list that has been emptied keeps room for this many entries. Small lists refill often, and
/// large ones would hoard memory.
const KEPT_ROOM: usize = 1024;

/// A queue of items `T`: the least key first, and the newest first among equal keys.
pub(super) struct RisingHeap<T> {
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

impl<T> Default for RisingHeap<T> {
    fn default() -> Self {
        Self {
            front: Vec::with_capacity(2 * FEW),
            low: 0,
            high: u64::MAX,
            buckets: Vec::new(),
            occupied: [0; 4],
        }
    }
}

impl<T> RisingHeap<T> {
    /// Whether `key` may be pushed. Any key may that is not below the last one popped.
    #[inline(always)]
    pub fn takes(&self, key: u64) -> bool {
        key >= self.low
    }

    /// Adds `item` under a `key` that this heap takes.
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        debug_assert!(self.takes(key));
        if key > self.high {
            let place = (63 - (key ^ self.high).leading_zeros() as usize) / 4;
            let digit = (key >> (4 * place)) as usize % 16;
            let at = 16 * place + digit;
            self.buckets[at].push((key, item));
            self.occupied[at / 64] |= 1 << (at % 64);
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
        if is_empty_or_at_a_batch {
            return self.pop_slowly();
        }
        self.front.pop()
    }

    /// As `pop`, where the front is empty or has room to give back.
    #[inline(never)]
    fn pop_slowly(&mut self) -> Option<(u64, T)> {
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
            // To copy a short list keeps the front in the cache. A long one must not be held twice.
            if entries.len() <= KEPT_ROOM / 2 {
                self.front.append(&mut entries);
            } else {
                std::mem::swap(&mut self.front, &mut entries);
            }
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
