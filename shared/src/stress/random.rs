//! Seeded random choices that can be recorded and replayed.
//!
//! Pick it for generators, random tests and heuristics. It is not fit for secrets.
//!
//! `stress.sh` shrinks an input by making choices smaller, so a smaller choice should give a
//! simpler input: draw a count and then the items, and list the plainest option first.
//!
//! O(1) a choice (SplitMix64). A seed gives the same choices on every machine.
//!
//! ```
//! use shared::random::Random;
//!
//! let mut random = Random::new(7);
//! let die: i32 = random.int(1..=6);
//! assert!((1..=6).contains(&die));
//! let mut order = [random.below(3), random.pick(&[7, 8]), usize::from(random.chance(30))];
//! random.shuffle(&mut order);
//! assert_eq!(Random::replaying(7, vec![2]).int(1..=6), 3);
//! ```

// For judges on edition 2018, whose prelude lacks these traits.
#[allow(unused_imports)]
use std::convert::{TryFrom, TryInto};
use std::ops::{Bound, RangeBounds};

/// A source of random choices.
pub struct Random {
    state: u64,
    /// The choices that are still to be replayed.
    script: std::vec::IntoIter<u64>,
    /// The choices made, if they are being recorded.
    choices: Option<Vec<u64>>,
}

impl Random {
    /// The choices that this seed gives.
    pub fn new(seed: u64) -> Self {
        Self { state: seed, script: Vec::new().into_iter(), choices: None }
    }

    /// Makes the choices in `script` first, each cut down to its range, and records all it makes.
    pub fn replaying(seed: u64, script: Vec<u64>) -> Self {
        Self { state: seed, script: script.into_iter(), choices: Some(Vec::new()) }
    }

    /// The choices recorded, each as its offset in its range.
    pub fn choices(&self) -> &[u64] {
        self.choices.as_deref().unwrap_or_default()
    }

    /// An integer of up to 64 bits, from a range such as `0..5` or `-9..=9`. It panics if the range
    /// is empty or lacks an end.
    #[track_caller]
    pub fn int<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        range: impl RangeBounds<T>,
    ) -> T {
        self.try_int(range).expect("the range is empty, too wide or lacks an end")
    }

    /// A number in `0..count`. It panics if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.int(0..count)
    }

    /// Returns `true` in `percent` of 100 calls.
    pub fn chance(&mut self, percent: u64) -> bool {
        // Shrinking makes choices smaller, so the small ones give `false`.
        self.up_to(99) + percent >= 100
    }

    /// One of the options. It panics if there is none.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 0..items.len() {
            items.swap(at, at + self.below(items.len() - at));
        }
    }

    fn try_int<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        range: impl RangeBounds<T>,
    ) -> Option<T> {
        let low = included_end(range.start_bound(), 1)?;
        let high = included_end(range.end_bound(), -1)?;
        let most = u64::try_from(high.checked_sub(low)?).ok()?;
        let offset = self.up_to(most);
        T::try_from(low + i128::from(offset)).ok()
    }

    /// Makes one choice in `0..=most`.
    fn up_to(&mut self, most: u64) -> u64 {
        // Drawn also for a replayed choice, so that the later choices don't depend on the script.
        // The high half of the product scales 64 random bits to `0..=most`.
        let fresh = (u128::from(self.next_bits()) * (u128::from(most) + 1)) >> 64;
        let choice = self.script.next().unwrap_or(fresh as u64).min(most);
        if let Some(choices) = &mut self.choices {
            choices.push(choice);
        }
        choice
    }

    /// SplitMix64.
    fn next_bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }
}

/// The last number within a range at one of its ends. `inward` is the step from that end into it.
fn included_end<T: Copy + TryInto<i128>>(bound: Bound<&T>, inward: i128) -> Option<i128> {
    match bound {
        Bound::Included(&end) => end.try_into().ok(),
        Bound::Excluded(&end) => end.try_into().ok()?.checked_add(inward),
        Bound::Unbounded => None,
    }
}
