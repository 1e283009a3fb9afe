//! The inner loop of all that works on a matrix of distances: a row, lowered by way of others.
//!
//! The sums of the entries must stay within their type. Taking several ways at a time saves most of
//! the row's loads and stores.
//!
//! ```
//! use shared::min_plus::lower;
//!
//! let mut row = [9.0, 2.0];
//! lower(&mut row, [1.0], [&[3.0, 4.0]]);
//! assert_eq!(row, [4.0, 2.0]);
//! ```

use super::distance::{UNBOUNDED, UNREACHABLE};
use super::vectors::with_vectors;

/// Lowers each `row[to]` to the least `near[way] + far[way][to]`.
pub fn lower<T: Entry, const WAYS: usize>(row: &mut [T], near: [T; WAYS], far: [&[T]; WAYS]) {
    with_vectors(
        #[inline(always)]
        move || lower_plainly(row, near, far),
    );
}

#[inline(always)]
fn lower_plainly<T: Entry, const WAYS: usize>(
    row: &mut [T],
    near: [T; WAYS],
    mut far: [&[T]; WAYS],
) {
    // One length for all lets the compiler drop the bounds checks.
    for far_row in &mut far {
        *far_row = &far_row[..row.len()];
    }
    for (to, sum) in row.iter_mut().enumerate() {
        let mut least = *sum;
        for way in 0..WAYS {
            least = least.or_via(near[way], far[way][to]);
        }
        *sum = least;
    }
}

/// A type of sums that a matrix can hold.
pub trait Entry: Copy + PartialOrd + Default + std::ops::Add<Output = Self> {
    /// The entry for no way.
    const NONE: Self;

    /// The lesser of `self` and `near + far`. On floats, no way plus an unbounded one is NaN, which
    /// is never the lesser.
    #[inline(always)]
    fn or_via(self, near: Self, far: Self) -> Self {
        let through = near + far;
        if through < self {
            through
        } else {
            self
        }
    }
}

impl Entry for f64 {
    const NONE: Self = f64::INFINITY;
}

impl Entry for u64 {
    const NONE: Self = 1 << 61;

    // SSE2 and AVX2 have a vector minimum for floats, but not for 64-bit integers. Numbers this
    // small are in the order of the floats that have the same bits, so they are compared as those.
    fn or_via(self, near: Self, far: Self) -> Self {
        let old = f64::from_bits(self);
        let new = f64::from_bits(near + far);
        let lesser = if new < old { new } else { old };
        lesser.to_bits()
    }
}

impl Entry for i128 {
    const NONE: Self = UNREACHABLE;

    fn or_via(self, near: Self, far: Self) -> Self {
        match (near, far) {
            (UNREACHABLE, _) | (_, UNREACHABLE) => self,
            (UNBOUNDED, _) | (_, UNBOUNDED) => UNBOUNDED,
            _ => self.min(near + far),
        }
    }
}
