//! A sum of floats that knows how far it has rounded, so that no cycle gains by rounding alone.
//!
//! Unless the tolerance is 0, each cost is charged a few of its own last digits, which covers the
//! rounding that made it. Sums compare with those charges included and in about twice a float's
//! precision. So a small cycle shows its gain even behind a huge cost, and a fair cycle of huge
//! costs shows none.

use super::distance::Total;
use std::cmp::Ordering;
use std::ops::{Add, Sub};

/// A few of a float's last digits, as a share of it.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct RealSum {
    /// What plain addition gives, which is what the user sees.
    pub plain: f64,
    /// The charges, and all that `plain` has lost to rounding. It is rounded up, so `plain + rest`
    /// is never below the true sum.
    pub rest: f64,
}

impl RealSum {
    /// Panics at a cost so low that sums could reach `NEG_INFINITY`, which stands for a cycle.
    #[inline]
    pub fn of_cost(cost: f64, tolerance: Self) -> Self {
        assert!(cost >= -1e290, "a cost is NaN or below -1e290");
        let charge = if tolerance.rest > 0.0 { ROUNDING * cost.abs() } else { 0.0 };
        Self::new(cost, charge)
    }

    /// A charge that the user never sees in a sum.
    pub fn of_tolerance(tolerance: f64) -> Self {
        let is_valid = (0.0..f64::INFINITY).contains(&tolerance);
        assert!(is_valid, "the tolerance is negative, infinite or NaN");
        Self::new(0.0, tolerance)
    }

    /// A sum from its two parts. An infinite one has no rest.
    pub fn new(plain: f64, rest: f64) -> Self {
        Self { plain, rest: if plain.is_finite() { rest } else { 0.0 } }
    }
}

impl Add for RealSum {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        // Knuth's two-sum: `lost` is exactly what `plain` lacks.
        let plain = self.plain + other.plain;
        let other_as_added = plain - self.plain;
        let lost = (self.plain - (plain - other_as_added)) + (other.plain - other_as_added);
        let upwards = ROUNDING * (self.rest.abs() + other.rest.abs() + lost.abs());
        Self::new(plain, self.rest + other.rest + lost + upwards)
    }
}

impl Sub for RealSum {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { plain: self.plain - other.plain, rest: self.rest - other.rest }
    }
}

impl PartialOrd for RealSum {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        // Compares `plain + rest` without adding them, which would round `rest` away.
        (self.plain - other.plain).partial_cmp(&(other.rest - self.rest))
    }
}

impl Total for RealSum {
    const UNBOUNDED: Self = Self { plain: f64::NEG_INFINITY, rest: 0.0 };
    const UNREACHABLE: Self = Self { plain: f64::INFINITY, rest: 0.0 };

    fn is_finite(self) -> bool {
        self.plain.is_finite()
    }
}
