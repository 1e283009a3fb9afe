//! A word list that numbers its words and finds those one changed letter away.
//!
//! Pick it for word ladders and gene mutations.
//!
//! Needs words of one length, with up to 12 letters from `a` to `z`. Case makes no difference.
//!
//! Expected O(n L) to build for n words of L letters, and O(L + k) to list k neighbours.
//!
//! ```
//! use shared::words::Words;
//!
//! let words = Words::new(["hot", "dog", "dot", "hot"]);
//! assert_eq!((words.count(), words.number("dot")), (3, Some(2)));
//! assert_eq!(words.neighbours(0).collect::<Vec<_>>(), [2]);
//! assert_eq!(words.differing_letters(0, 1), 2);
//! ```

use super::hashed::FastMap;

/// A list of different words, each known by its number.
pub struct Words {
    // Five bits a letter.
    packed: Vec<u64>,
    length: usize,
    // For each place in a word, rings of the words that differ only in that place.
    // `rings[place * count + word]` is the next word on the ring.
    rings: Vec<u32>,
}

impl Words {
    /// Numbers the words from 0 in their order. A repeated word keeps its first number.
    /// Panics on words of different lengths, on over 12 letters, and on any other symbol.
    pub fn new<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> Self {
        let mut words = words.into_iter().peekable();
        let length = words.peek().map_or(0, |word| word.as_ref().len());
        assert!(length <= 12, "a word has more than 12 letters");
        let checked =
            |word: W| pack(word.as_ref(), length).expect("words need one length, and only letters");
        // Freeing the caller's list this early would give back pages that we are about to need.
        let mut packed: Vec<u64> = words.by_ref().map(checked).collect();
        let mut first = FastMap::with_capacity_and_hasher(packed.len(), Default::default());
        packed.retain(|&word| first.insert(word, 0).is_none());

        let mut rings = vec![0; length * packed.len()];
        for (place, ring) in rings.chunks_mut(packed.len().max(1)).enumerate() {
            first.clear();
            for (number, word) in packed.iter().enumerate() {
                // The word starts a ring of its own, which the swap joins to that of the first.
                ring[number] = number as u32;
                ring.swap(number, *first.entry(word & !(31 << (5 * place))).or_insert(number));
            }
        }
        Self { packed, length, rings }
    }

    /// How many different words there are.
    pub fn count(&self) -> usize {
        self.packed.len()
    }

    /// The number of `word` if it is in the list, in O(n).
    pub fn number(&self, word: &str) -> Option<usize> {
        let word = pack(word, self.length)?;
        self.packed.iter().position(|&other| other == word)
    }

    /// The word with this number, in lower case.
    pub fn spelling(&self, word: usize) -> String {
        let letter = |place: usize| b'a' + (self.packed[word] >> (5 * place)) as u8 % 32;
        (0..self.length).rev().map(letter).map(char::from).collect()
    }

    /// The numbers of the words that differ from this one in just one letter.
    pub fn neighbours(&self, word: usize) -> impl Iterator<Item = usize> + '_ {
        let (mut place, mut other) = (0, word);
        std::iter::from_fn(move || {
            while place < self.length {
                other = self.rings[place * self.count() + other] as usize;
                if other != word {
                    return Some(other);
                }
                place += 1;
            }
            None
        })
    }

    /// In how many places two words differ, which is a consistent heuristic for A*.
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
