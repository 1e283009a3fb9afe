//! The types that `Input::read` and `Input::vec` take: numbers, words, chars, tuples and arrays.
//!
//! ```
//! use shared::input::Input;
//!
//! let mut input = Input::from_text("2 Ann 0.5\n1 2 L\n3 4 R\n");
//! let (n, name, x): (usize, String, f64) = input.read();
//! assert_eq!((name.as_str(), x), ("Ann", 0.5));
//! assert_eq!(input.vec::<([u32; 2], char)>(n), [([1, 2], 'L'), ([3, 4], 'R')]);
//! ```

use super::scanner::Input;

/// A type that `Input::read` takes. Implement it to read a type of your own.
pub trait Readable {
    /// Reads one value, and refuses bad input as `Input` does.
    fn read_from(input: &mut Input) -> Self;
}

macro_rules! read_integers {
    ($($kind:ty),*) => {$(
        impl Readable for $kind {
            #[inline(always)]
            fn read_from(input: &mut Input) -> Self {
                input.int(..)
            }
        }
    )*};
}
read_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Readable for f32 {
    fn read_from(input: &mut Input) -> Self {
        input.finite()
    }
}

impl Readable for f64 {
    fn read_from(input: &mut Input) -> Self {
        input.finite()
    }
}

impl Readable for String {
    fn read_from(input: &mut Input) -> Self {
        input.word()
    }
}

impl Readable for char {
    fn read_from(input: &mut Input) -> Self {
        input.character()
    }
}

// Each call serves one length of tuple, and calls itself for the next shorter one.
macro_rules! read_tuples {
    ($last:ident) => {};
    ($first:ident $($kind:ident)*) => {
        impl<$first: Readable, $($kind: Readable),*> Readable for ($first, $($kind),*) {
            #[inline(always)]
            fn read_from(input: &mut Input) -> Self {
                ($first::read_from(input), $($kind::read_from(input)),*)
            }
        }
        read_tuples!($($kind)*);
    };
}
read_tuples!(A B C D E F G H);

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline(always)]
    fn read_from(input: &mut Input) -> Self {
        std::array::from_fn(|_| T::read_from(input))
    }
}
