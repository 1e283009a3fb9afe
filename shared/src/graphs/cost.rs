//! The types that a `Graph`'s costs may have, and the type in which each adds up.
//!
//! Name `Cost` to write a function of your own that takes any graph.
//! A sum that reaches its type's largest value counts as no way, and never wraps.
//!
//! ```
//! use shared::cost::{Cost, Sum};
//!
//! assert_eq!(u32::MAX.as_sum().plus(().as_sum()), 1_u64 << 32);
//! assert_eq!(i64::MAX.plus(1).found(), None);
//! ```

use std::fmt::{Debug, Display};

/// A type that a graph's costs may have. Unsigned costs add up in `u64`, but `usize` in `usize`.
/// Signed costs add up in `i64`, and floats in `f64`. An edge with the label `()` counts as 1.
pub trait Cost: Copy + Default + PartialOrd {
    /// The type of a distance.
    type Sum: Sum;
    /// Whether this is `()`, so that BFS will do.
    const IS_STEP: bool = false;
    /// This cost as a distance.
    fn as_sum(self) -> Self::Sum;
}

/// A type that distances have: `u64`, `usize`, `i64` or `f64`.
pub trait Sum: Cost<Sum = Self> + std::ops::Sub<Output = Self> + Debug + Display {
    /// The length of the empty path.
    const ZERO: Self;
    /// The distance where there is no way.
    const NONE: Self;
    /// Whether this is an integer, whose `NONE` is also a number.
    const IS_WHOLE: bool = true;
    /// The sum of the two, which stops at the ends of the type.
    fn plus(self, other: Self) -> Self;
    /// A key for a `RadixHeap`. The keys of sums from 0 up are in the order of the sums.
    fn key(self) -> u64;
    /// The sum that has this key.
    fn from_key(key: u64) -> Self;

    /// Whether this is a true sum, and not one that has stopped at an end of the type, or NaN.
    fn fits(self) -> bool {
        // An unsigned type never gets to the subtraction, which would overflow.
        let is_above_least = self >= Self::ZERO || self > Self::ZERO - Self::NONE;
        is_above_least && self < Self::NONE
    }

    /// This distance, or `None` if it stands for no way.
    fn found(self) -> Option<Self> {
        if self == Self::NONE {
            return None;
        }
        Some(self)
    }
}

/// The sums that are integers.
pub trait Whole: Sum {
    /// This sum in a type that holds any of them.
    fn wide(self) -> i128;
}

impl Cost for () {
    type Sum = u64;
    const IS_STEP: bool = true;

    fn as_sum(self) -> u64 {
        1
    }
}

macro_rules! add_up_in {
    ($sum:ty: $($kind:ty),*) => {$(
        impl Cost for $kind {
            type Sum = $sum;

            fn as_sum(self) -> $sum {
                self as $sum
            }
        }
    )*};
}
add_up_in!(u64: u8, u16, u32, u64);
add_up_in!(usize: usize);
add_up_in!(i64: i8, i16, i32, i64, isize);
add_up_in!(f64: f32, f64);

macro_rules! whole_sums {
    ($($kind:ty),*) => {$(
        impl Sum for $kind {
            const ZERO: Self = 0;
            const NONE: Self = Self::MAX;

            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            fn key(self) -> u64 {
                self as u64
            }

            fn from_key(key: u64) -> Self {
                key as Self
            }
        }

        impl Whole for $kind {
            fn wide(self) -> i128 {
                self as i128
            }
        }
    )*};
}
whole_sums!(u64, usize, i64);

impl Sum for f64 {
    const ZERO: Self = 0.0;
    const NONE: Self = f64::INFINITY;
    const IS_WHOLE: bool = false;

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn key(self) -> u64 {
        self.to_bits()
    }

    fn from_key(key: u64) -> Self {
        f64::from_bits(key)
    }
}

/// Panics at a cost that is negative or NaN.
#[track_caller]
pub(super) fn refuse_negative<C: Cost>(costs: impl Iterator<Item = C>) {
    for cost in costs.map(C::as_sum) {
        let order = cost.partial_cmp(&Sum::ZERO).expect("a cost is NaN");
        assert!(order.is_ge(), "the cost {} is negative: pick signed_paths or bellman_ford", cost);
    }
}

/// Lowers `best` to `value`, if that is less. Floats have no `Ord::min`.
#[inline(always)]
pub(super) fn lower_to<T: Copy + PartialOrd>(best: &mut T, value: T) {
    // The store is made either way, so that a loop of these can use vector instructions.
    *best = if value < *best { value } else { *best };
}
