//! Seeded random choices that can be recorded and replayed.
//!
//! Pick it for generators and random tests. Not for secrets.
//!
//! Needs, for `stress.sh` to shrink well, that a smaller choice gives a simpler input: draw a
//! count and then the items, and list the plainest option first.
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

// In edition 2018, the prelude lacks them.
#[allow(unused_imports)]
use std::convert::{TryFrom, TryInto};
use std::ops::RangeInclusive;

pub struct Random {
    state: u64,
    script: std::vec::IntoIter<u64>,
    choices: Option<Vec<u64>>,
}

impl Random {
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

    /// An integer of up to 64 bits.
    pub fn int<T: Copy + TryInto<i128> + TryFrom<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        let widen = |end: T| end.try_into().unwrap_or(i128::MAX);
        let (low, high) = (widen(*range.start()), widen(*range.end()));
        let most = u64::try_from(high - low).expect("the range is empty or too wide");
        T::try_from(low + i128::from(self.up_to(most))).unwrap_or(*range.start())
    }

    /// A number in `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        self.int(1..=count) - 1
    }

    pub fn chance(&mut self, percent: u64) -> bool {
        self.up_to(99) + percent >= 100
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 0..items.len() {
            items.swap(at, at + self.below(items.len() - at));
        }
    }

    fn up_to(&mut self, most: u64) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        let fresh = (u128::from(mixed ^ (mixed >> 31)) * (u128::from(most) + 1)) >> 64;
        let choice = self.script.next().unwrap_or(fresh as u64).min(most);
        if let Some(choices) = &mut self.choices {
            choices.push(choice);
        }
        choice
    }
}
