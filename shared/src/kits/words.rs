//! A word list that numbers its words and finds those one changed letter away.
//!
//! Pick it for word ladders and gene mutations.
//!
//! Needs words of one length, up to 12 letters, in `a` to `z`. It takes `A` for `a`.
//!
//! Expected O(n L) to build for n words of L letters, and O(L + neighbours) a word.
//!
//! ```
//! use shared::words::Words;
//!
//! let words = Words::new(["hot", "dog", "dot", "hot"]);
//! assert_eq!((words.count(), words.number("dot")), (3, Some(2)));
//! assert_eq!(words.neighbours(0).collect::<Vec<_>>(), [2]);
//! assert_eq!(words.differing_letters(0, 1), 2);
//! ```

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

const NONE: u32 = u32::MAX;

pub struct Words {
    // Five bits a letter.
    packed: Vec<u64>,
    length: usize,
    // For each place in a word, rings of the words that hash alike with that letter masked.
    // `rings[place * count + word]` is the next word on the ring.
    pub(super) rings: Vec<u32>,
}

impl Words {
    /// Numbers the words from 0 in their order. A repeated word keeps its first number.
    pub fn new<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> Self {
        let mut words = words.into_iter().peekable();
        let length = words.peek().map_or(0, |word| word.as_ref().len());
        assert!(length <= 12, "a word has more than 12 letters");
        let checked =
            |word: W| pack(word.as_ref(), length).expect("words need one length, and only letters");
        // Freeing the caller's list this early would give back pages that we are about to need.
        let mut packed: Vec<u64> = words.by_ref().map(checked).collect();
        let mut slots = vec![NONE; (2 * packed.len() + 2).next_power_of_two()];
        let (shift, last_slot) = (64 - slots.len().trailing_zeros(), slots.len() - 1);
        // Drawn anew, so that no list can be chosen to collide. A second round evens out the
        // factors that suit a regular list badly.
        let factor = RandomState::new().build_hasher().finish() | 1;
        let hash = |word: u64| {
            (word.wrapping_mul(factor).rotate_left(32).wrapping_mul(factor) >> shift) as usize
        };

        let mut count = 0;
        for at in 0..packed.len() {
            let (word, mut slot) = (packed[at], hash(packed[at]));
            while slots[slot] != NONE && packed[slots[slot] as usize] != word {
                slot = (slot + 1) & last_slot;
            }
            if slots[slot] == NONE {
                (slots[slot], packed[count]) = (count as u32, word);
                count += 1;
            }
        }
        packed.truncate(count);

        let mut rings = vec![0; length * count];
        for (place, ring) in rings.chunks_mut(count.max(1)).enumerate() {
            // Until the second pass, `ring` holds each word's slot, which saves hashing it again.
            // Each slot is left with its first word, which its last word then leads back to.
            for number in (0..count).rev() {
                let slot = hash(packed[number] & !(31 << (5 * place)));
                (ring[number], slots[slot]) = (slot as u32, number as u32);
            }
            for (number, entry) in ring.iter_mut().enumerate().rev() {
                *entry = std::mem::replace(&mut slots[*entry as usize], number as u32);
            }
        }
        Self { packed, length, rings }
    }

    pub fn count(&self) -> usize {
        self.packed.len()
    }

    /// The number of `word`, in O(n).
    pub fn number(&self, word: &str) -> Option<usize> {
        let word = pack(word, self.length)?;
        self.packed.iter().position(|&other| other == word)
    }

    /// The word with this number, in lower case.
    pub fn spelling(&self, word: usize) -> String {
        let letter = |place: usize| b'a' + (self.packed[word] >> (5 * place)) as u8 % 32;
        (0..self.length).rev().map(letter).map(char::from).collect()
    }

    #[inline]
    pub fn neighbours(&self, word: usize) -> impl Iterator<Item = usize> + '_ {
        let (mut place, mut other) = (0, word);
        std::iter::from_fn(move || {
            while place < self.length {
                other = self.rings[place * self.count() + other] as usize;
                if other == word {
                    place += 1;
                } else if (self.packed[word] ^ self.packed[other]) & !(31 << (5 * place)) == 0 {
                    return Some(other);
                }
            }
            None
        })
    }

    /// A consistent heuristic for A*.
    pub fn differing_letters(&self, word: usize, other: usize) -> u64 {
        let difference = self.packed[word] ^ self.packed[other];
        let differs = |place| u64::from((difference >> (5 * place)) & 31 != 0);
        (0..self.length).map(differs).sum()
    }
}

#[inline]
fn pack(word: &str, length: usize) -> Option<u64> {
    let mut packed = 0;
    for letter in word.bytes().map(|byte| (byte | 32).wrapping_sub(b'a')) {
        packed = (packed << 5) | u64::from((letter < 26).then_some(letter)?);
    }
    (word.len() == length).then_some(packed)
}
