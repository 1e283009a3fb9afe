//! The states that `flat_tuples` takes, as the digits of their place in its table.

// In edition 2018, the prelude lacks it.
#[allow(unused_imports)]
use std::convert::TryInto;

/// An integer or a `bool`.
pub trait Digit: Copy + TryInto<usize> {
    /// The value that converts to `digit`.
    fn from_digit(digit: usize) -> Self;
}

macro_rules! integer_digits {
    ($($kind:ty),*) => {$(
        impl Digit for $kind {
            fn from_digit(digit: usize) -> Self {
                digit as Self
            }
        }
    )*};
}
integer_digits!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Digit for bool {
    fn from_digit(digit: usize) -> Self {
        digit != 0
    }
}

/// A tuple of 2 to 5, or an array of any number, of integers and `bool`s.
pub trait Digits<const N: usize> {
    /// Its parts, with `usize::MAX` for a negative one.
    fn digits(&self) -> [usize; N];
    /// The state that has these parts.
    fn from_digits(digits: [usize; N]) -> Self;
}

impl<T: Digit, const N: usize> Digits<N> for [T; N] {
    #[inline(always)]
    fn digits(&self) -> [usize; N] {
        self.map(|part| part.try_into().unwrap_or(usize::MAX))
    }

    fn from_digits(digits: [usize; N]) -> Self {
        digits.map(T::from_digit)
    }
}

macro_rules! tuple_digits {
    ($count:literal: $($kind:ident $at:tt),*) => {
        impl<$($kind: Digit),*> Digits<$count> for ($($kind),*) {
            #[inline(always)]
            fn digits(&self) -> [usize; $count] {
                [$(self.$at.try_into().unwrap_or(usize::MAX)),*]
            }

            fn from_digits(digits: [usize; $count]) -> Self {
                ($($kind::from_digit(digits[$at])),*)
            }
        }
    };
}
tuple_digits!(2: A 0, B 1);
tuple_digits!(3: A 0, B 1, C 2);
tuple_digits!(4: A 0, B 1, C 2, D 3);
tuple_digits!(5: A 0, B 1, C 2, D 3, E 4);

/// The number that `digits` spell, where each place has its own base in `sizes`. For a digit out of
/// range, which would share its number with other digits, it gives `usize::MAX`.
#[inline(always)]
pub(super) fn index_of_digits<const N: usize>(digits: [usize; N], sizes: [usize; N]) -> usize {
    let mut index = 0;
    for place in 0..N {
        if digits[place] >= sizes[place] {
            return usize::MAX;
        }
        index = index * sizes[place] + digits[place];
    }
    index
}

/// The digits that spell `index`.
pub(super) fn digits_of_index<const N: usize>(mut index: usize, sizes: [usize; N]) -> [usize; N] {
    let mut digits = [0; N];
    for place in (0..N).rev() {
        digits[place] = index % sizes[place];
        index /= sizes[place];
    }
    digits
}
