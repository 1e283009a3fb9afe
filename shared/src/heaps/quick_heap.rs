//! A priority queue on any keys that compare: the least key first, and the newest among equals.
//!
//! Pick it over `BinaryHeap` for keys that are only `PartialOrd`, such as floats, or for items
//! that don't compare at all. On `u64` keys that seldom fall, `radix_heap` is faster.
//!
//! Needs keys that all compare with one another, and panics at a NaN.
//!
//! Amortised and expected O(log n) a push or a pop. It is a quicksort that only ever splits the
//! pile of the least keys, so it reads memory in order, where a binary heap jumps about. At its
//! peak it takes about as much memory as a `BinaryHeap`, and up to twice that on some orders of keys.
//!
//! ```
//! use shared::quick_heap::QuickHeap;
//!
//! let mut heap = QuickHeap::default();
//! heap.push(0.7, "late");
//! heap.push(0.2, "early");
//! assert_eq!(heap.pop(), Some((0.2, "early")));
//! ```

use super::heap_batches::{drain_in_batches, BATCH};

/// A pile of up to this many entries is sorted, and a longer one is split.
const FEW: usize = 20;
/// An emptied list is used again if it has room for no more entries than this.
const SHORT: usize = 4096;
const MOST_SPARES: usize = 20;

/// A queue of items `T` by keys `K`. Make one with `QuickHeap::default()`.
pub struct QuickHeap<K, T> {
    /// The entries that pop first, sorted so that the next stands last.
    front: Vec<(K, T)>,
    /// All other entries. The last pile has the least keys.
    piles: Vec<Pile<K, T>>,
    /// A few short lists that have been emptied. Using them again saves a twentieth of a search.
    spare: Vec<Vec<(K, T)>>,
    random: u64,
}

struct Pile<K, T> {
    /// The entry of this pile that pops first.
    pivot: (K, T),
    /// The rest, unsorted, but with the older of equal keys first.
    entries: Vec<(K, T)>,
}

impl<K: PartialOrd, T> Default for QuickHeap<K, T> {
    fn default() -> Self {
        Self { front: Vec::with_capacity(2 * FEW), piles: Vec::new(), spare: Vec::new(), random: 1 }
    }
}

impl<K, T> Pile<K, T> {
    fn least_key(&self) -> &K {
        let (key, _) = &self.pivot;
        key
    }
}

impl<K: PartialOrd, T> QuickHeap<K, T> {
    /// Adds `item` under `key`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, key: K, item: T) {
        assert!(key.partial_cmp(&key).is_some(), "a key or a cost is NaN");
        if self.piles.last().map_or(false, |pile| *pile.least_key() < key) {
            let at = self.piles.partition_point(|pile| key <= *pile.least_key());
            self.piles[at].entries.push((key, item));
            return;
        }
        let passed = self.front.iter().rev().take_while(|(other, _)| *other < key).count();
        self.front.insert(self.front.len() - passed, (key, item));
        if passed > 2 * FEW {
            self.shorten_front();
        }
    }

    /// Takes out the item with the least key, or returns `None` if the queue is empty.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(K, T)> {
        if self.front.is_empty() && !self.piles.is_empty() {
            self.refill_front();
        }
        self.front.pop()
    }

    /// Turns all but the first few to pop into a pile, as inserting among them has become slow.
    #[cold]
    fn shorten_front(&mut self) {
        let first_few = self.front.split_off(self.front.len() - FEW);
        let mut entries = std::mem::replace(&mut self.front, first_few);
        let pivot = entries.pop().expect("the front is long");
        entries.shrink_to_fit();
        self.add_pile(Pile { pivot, entries });
    }

    /// Splits the last pile until few of its entries are left, and sorts those into the front.
    #[inline(never)]
    fn refill_front(&mut self) {
        // Falling keys may have made the front very long.
        self.front.shrink_to(4 * FEW);
        let Pile { pivot, mut entries } = self.piles.pop().expect("there is a pile");
        while entries.len() > FEW {
            entries = self.split(entries);
        }
        self.front.append(&mut entries);
        self.recycle(entries);
        self.front.sort_by(|(a, _), (b, _)| b.partial_cmp(a).expect("keys must compare"));
        self.front.push(pivot);
    }

    /// Makes a pile of a random entry and all that pop after it, and returns the others.
    fn split(&mut self, mut entries: Vec<(K, T)>) -> Vec<(K, T)> {
        // A pivot from a fixed place would make a few sorted runs quadratic.
        let pivot_place = self.random_below(entries.len());
        let (pivot_key, pivot_item) = entries.remove(pivot_place);
        let room = entries.len().min(BATCH);
        let mut halves = [self.empty_list(room), self.empty_list(room)];
        let mut place = 0;
        drain_in_batches(&mut entries, |(key, item)| {
            let is_older = place < pivot_place;
            let pops_earlier = if is_older { key < pivot_key } else { key <= pivot_key };
            // An index in place of a branch, which the processor would guess wrong half the time.
            halves[usize::from(pops_earlier)].push((key, item));
            place += 1;
        });
        self.recycle(entries);
        let [later, earlier] = halves;
        self.add_pile(Pile { pivot: (pivot_key, pivot_item), entries: later });
        earlier
    }

    fn add_pile(&mut self, mut pile: Pile<K, T>) {
        // Most orders of keys need a few dozen piles. Where there are more, their spare room adds up.
        if self.piles.len() > 64 {
            pile.entries.shrink_to_fit();
        }
        self.piles.push(pile);
    }

    fn empty_list(&mut self, room: usize) -> Vec<(K, T)> {
        let mut list = self.spare.pop().unwrap_or_default();
        list.reserve(room);
        list
    }

    fn recycle(&mut self, list: Vec<(K, T)>) {
        if self.spare.len() < MOST_SPARES && list.capacity() <= SHORT {
            self.spare.push(list);
        }
    }

    /// A multiplicative generator, whose high 32 bits are scaled to `0..bound` with no division.
    fn random_below(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_mul(0xF135_7AEA_2E62_A9C5);
        (((self.random >> 32) * bound as u64) >> 32) as usize
    }
}
