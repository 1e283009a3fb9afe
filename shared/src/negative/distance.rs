//! A distance in a graph with negative edges, which may have no lower bound.
//!
//! ```
//! use shared::distance::Distance::{Finite, Unbounded, Unreachable};
//!
//! assert!(Unbounded < Finite(-5) && Finite(-5) < Unreachable);
//! assert_eq!([Finite(-5).finite(), Unbounded.finite()], [Some(-5), None]);
//! ```

use std::ops::{Add, Sub};

/// A distance where edges may be negative. Distances compare as numbers would, with `Unbounded` as
/// the least and `Unreachable` as the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Distance {
    /// A negative cycle lies on the way.
    Unbounded,
    /// The length of a shortest path.
    Finite(i64),
    /// There is no path, or the shortest is too long for an `i64`.
    Unreachable,
}

// The searches add up in `i128`, where no path's sum comes near these two.
pub(super) const UNBOUNDED: i128 = i128::MIN;
pub(super) const UNREACHABLE: i128 = i128::MAX;

impl Distance {
    /// The length, or `None` in both other cases. `Output` prints `None` as -1.
    pub fn finite(self) -> Option<i64> {
        match self {
            Self::Finite(distance) => Some(distance),
            _ => None,
        }
    }

    /// The length, or else the word for its case. `Output` prints either as it is, so
    /// `output.line(distance.finite_or("-INF", "INF"))` serves all three cases.
    pub fn finite_or<W>(self, unbounded: W, unreachable: W) -> Result<i64, W> {
        match self {
            Self::Unbounded => Err(unbounded),
            Self::Finite(distance) => Ok(distance),
            Self::Unreachable => Err(unreachable),
        }
    }

    pub(super) fn of_sum(sum: i128) -> Self {
        if sum == UNBOUNDED {
            return Self::Unbounded;
        }
        if sum > i64::MAX.into() {
            return Self::Unreachable;
        }
        assert!(sum >= i64::MIN.into(), "a distance lies below i64::MIN");
        Self::Finite(sum as i64)
    }
}

/// What a search with negative edges adds up in.
pub trait Total: Copy + Default + PartialOrd + Add<Output = Self> + Sub<Output = Self> {
    /// The sum behind a negative cycle.
    const UNBOUNDED: Self;
    /// The sum where there is no way.
    const UNREACHABLE: Self;
    /// Whether an addition may lose digits.
    const ROUNDS: bool = true;
    /// Whether this is a length that the user can be given.
    fn is_finite(self) -> bool;
}

impl Total for i128 {
    const UNBOUNDED: Self = UNBOUNDED;
    const UNREACHABLE: Self = UNREACHABLE;
    const ROUNDS: bool = false;

    fn is_finite(self) -> bool {
        self != UNBOUNDED && self <= i64::MAX.into()
    }
}

impl Total for f64 {
    const UNBOUNDED: Self = f64::NEG_INFINITY;
    const UNREACHABLE: Self = f64::INFINITY;

    fn is_finite(self) -> bool {
        f64::is_finite(self)
    }
}
