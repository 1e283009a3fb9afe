//! Repeats a random test, and names the seed on which it fails.

use shared::random::Random;
use std::panic::{catch_unwind, AssertUnwindSafe};

pub fn for_seeds(count: u64, mut test: impl FnMut(&mut Random)) {
    for seed in 0..count {
        let outcome = catch_unwind(AssertUnwindSafe(|| test(&mut Random::new(seed))));
        assert!(outcome.is_ok(), "failed on seed {seed}");
    }
}

/// Spread over the bit lengths: a uniform `u64` is almost never small.
pub fn any_magnitude(random: &mut Random) -> u64 {
    random.int(0..=u64::MAX) >> random.below(64)
}
