//! A search table, a map and a set on a fast hasher.
//!
//! Pick it for states with no small index: strings, vectors, boards, points of an endless plane.
//!
//! Needs `Hash + Eq + Clone` states. Each map draws its own seed, so a fixed input can't be built
//! to collide, and the order of iteration differs from run to run.
//!
//! Expected O(1) a state, with one multiplication for each 8 bytes of it.
//!
//! ```
//! use shared::{bfs::bfs, hashed::hashed};
//!
//! let search = bfs(hashed(), [1_i64], |&n| [n - 3, 2 * n], |&n| n == -8);
//! assert_eq!(search.distance(), Some(3));
//! ```

use super::table::{Table, Visited, INFINITE};
use std::collections::{hash_map::RandomState, HashMap, HashSet};
use std::hash::{BuildHasher, Hash, Hasher};

/// A `HashMap` on the fast hasher. Make one with `FastMap::default()`.
pub type FastMap<K, V> = HashMap<K, V, FastHasher>;
/// A `HashSet` on the fast hasher. Make one with `FastSet::default()`.
pub type FastSet<K> = HashSet<K, FastHasher>;

/// A table for any states that hash. It stores each state seen with its parent and its distance.
/// The map's spare room multiplies that memory by 1.2 to 2.4, and by 3.6 while the map grows.
pub fn hashed<S: Hash + Eq + Clone>() -> impl Table<S> {
    Hashed { ways: FastMap::default() }
}

struct Hashed<S> {
    ways: FastMap<S, Way<S>>,
}

/// How a state was reached. A source is its own parent.
struct Way<S> {
    distance: u64,
    parent: S,
}

impl<S: Hash + Eq + Clone> Visited<S> for Hashed<S> {
    fn contains(&self, state: &S) -> bool {
        self.ways.contains_key(state)
    }

    fn record(&mut self, state: &S, distance: u64, parent: &S) {
        self.ways.insert(state.clone(), Way { distance, parent: parent.clone() });
    }

    fn parent(&self, state: &S) -> Option<S> {
        let parent = &self.ways[state].parent;
        if parent == state {
            return None;
        }
        Some(parent.clone())
    }
}

impl<S: Hash + Eq + Clone> Table<S> for Hashed<S> {
    fn distance(&self, state: &S) -> u64 {
        self.ways.get(state).map_or(INFINITE, |way| way.distance)
    }

    fn states(&self) -> Vec<S> {
        self.ways.keys().cloned().collect()
    }

    fn fingerprint(&self, state: &S) -> u64 {
        let mut hasher = self.ways.hasher().build_hasher();
        state.hash(&mut hasher);
        hasher.finish()
    }
}

/// 2^64 over the golden ratio, whose multiples spread evenly.
const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

/// A hasher, and the builder of one, that takes one multiplication for each 8 bytes.
#[derive(Clone)]
pub struct FastHasher {
    hash: u64,
}

impl Default for FastHasher {
    fn default() -> Self {
        Self { hash: RandomState::new().build_hasher().finish() }
    }
}

impl BuildHasher for FastHasher {
    type Hasher = Self;

    fn build_hasher(&self) -> Self {
        self.clone()
    }
}

impl Hasher for FastHasher {
    // Integers arrive here too. Their length is known once this is inlined, so the loop vanishes.
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut block = [0; 8];
            block[..chunk.len()].copy_from_slice(chunk);
            let mixed = self.hash ^ u64::from_le_bytes(block);
            // An odd multiplier for each length tells a zero at the end from the padding.
            let multiplier = MULTIPLIER + 2 * (8 - chunk.len() as u64);
            let product = u128::from(mixed) * u128::from(multiplier);
            // The map picks a bucket by the low bits, which a product alone leaves weak.
            self.hash = product as u64 ^ (product >> 64) as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.hash
    }
}
