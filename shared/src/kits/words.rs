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

const LETTER_BITS: usize = 5;
const LETTER_MASK: u64 = (1 << LETTER_BITS) - 1;

/// A list of different words, each known by its number.
pub struct Words {
    /// Five bits a letter. The last letter has place 0, in the lowest bits.
    packed: Vec<u64>,
    length: usize,
    /// For each place in a word, rings of the words that differ only in that place.
    /// `rings[place * count + word]` is the next word on the ring.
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
        // `by_ref` keeps the caller's list alive. To free it now would give back pages that the
        // rings are about to need.
        let mut packed: Vec<u64> = words.by_ref().map(checked).collect();
        // One map serves twice: for the words seen, and then for the first word of each ring.
        let mut first = FastMap::with_capacity_and_hasher(packed.len(), Default::default());
        packed.retain(|&word| first.insert(word, 0).is_none());

        let count = packed.len();
        let mut rings = vec![0; length * count];
        for place in 0..length {
            let ring = &mut rings[place * count..][..count];
            first.clear();
            for (number, word) in packed.iter().enumerate() {
                let other_letters = word & !(LETTER_MASK << (LETTER_BITS * place));
                let first_alike = *first.entry(other_letters).or_insert(number);
                // The word starts a ring of its own, which the swap joins to that of the first.
                ring[number] = number as u32;
                ring.swap(number, first_alike);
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
        let letter = |place: usize| b'a' + letter_at(self.packed[word], place);
        (0..self.length).rev().map(letter).map(char::from).collect()
    }

    /// The numbers of the words that differ from this one in just one letter.
    pub fn neighbours(&self, word: usize) -> impl Iterator<Item = usize> + '_ {
        let mut place = 0;
        let mut other = word;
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
        (0..self.length).filter(|&place| letter_at(difference, place) != 0).count() as u64
    }
}

/// The letter at a place of a packed word, with 0 for `a`.
fn letter_at(packed: u64, place: usize) -> u8 {
    ((packed >> (LETTER_BITS * place)) & LETTER_MASK) as u8
}

/// `None` unless `word` has just `length` letters.
#[inline]
fn pack(word: &str, length: usize) -> Option<u64> {
    if word.len() != length {
        return None;
    }
    let mut packed = 0;
    for byte in word.bytes() {
        // This bit makes a capital letter small.
        let letter = (byte | 32).wrapping_sub(b'a');
        if letter >= 26 {
            return None;
        }
        packed = (packed << LETTER_BITS) | u64::from(letter);
    }
    Some(packed)
}
