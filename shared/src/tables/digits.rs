//! The states that `flat_tuples` takes, and their place in its table.

// In edition 2018, the prelude lacks it.
#[allow(unused_imports)]
use std::convert::TryInto;

/// A tuple of 2 to 5, or an array of any number, of integers and `bool`s.
pub trait Digits<const N: usize> {
    /// The number that has these digits, in the mixed base `sizes`.
    fn index_within(&self, sizes: [usize; N]) -> usize;
}

#[inline]
fn appended(index: usize, digit: impl TryInto<usize>, size: usize) -> usize {
    // A digit out of range would share its index with another state.
    let digit = digit.try_into().ok().filter(|&digit| digit < size);
    index * size + digit.expect("a part of a state is negative, or too large for flat_tuples")
}

impl<T: Copy + TryInto<usize>, const N: usize> Digits<N> for [T; N] {
    #[inline]
    fn index_within(&self, sizes: [usize; N]) -> usize {
        (0..N).fold(0, |index, at| appended(index, self[at], sizes[at]))
    }
}

macro_rules! tuple_digits {
    ($count:literal: $($kind:ident $at:tt),*) => {
        impl<$($kind: Copy + TryInto<usize>),*> Digits<$count> for ($($kind),*) {
            #[inline]
            fn index_within(&self, sizes: [usize; $count]) -> usize {
                let index = 0;
                $(let index = appended(index, self.$at, sizes[$at]);)*
                index
            }
        }
    };
}
tuple_digits!(2: A 0, B 1);
tuple_digits!(3: A 0, B 1, C 2);
tuple_digits!(4: A 0, B 1, C 2, D 3);
tuple_digits!(5: A 0, B 1, C 2, D 3, E 4);
