//! Part of `leetcode`: the types that its reader takes.

use super::leetcode_text::Arguments;

/// A type that `Arguments::value` can read. Implement it for a type of your own.
pub trait Value: Sized {
    /// Reads one value, with no name before it.
    fn read(input: &mut Arguments) -> Self;

    /// How an `Option` of it is read. A tree or a list is also absent as `[]`.
    fn read_option(input: &mut Arguments) -> Option<Self> {
        if input.eat("null") {
            return None;
        }
        Some(Self::read(input))
    }
}

impl Value for String {
    fn read(input: &mut Arguments) -> Self {
        input.string()
    }
}

impl Value for char {
    fn read(input: &mut Arguments) -> Self {
        match input.string().parse() {
            Ok(letter) => letter,
            Err(_) => input.fail("expected a string of one character"),
        }
    }
}

impl<T: Value> Value for Vec<T> {
    fn read(input: &mut Arguments) -> Self {
        input.list(usize::MAX, 0, T::read)
    }
}

/// A list of mixed values, to be read one by one: the arguments of a call in a design problem.
impl Value for Arguments {
    fn read(input: &mut Arguments) -> Self {
        input.skip_blanks();
        let opening = input.at;
        input.list(usize::MAX, 0, Arguments::skip_value);
        let closing = input.at - 1;
        Self::of_text(input.text[opening + 1..closing].to_owned())
    }
}

impl<T: Value> Value for Option<T> {
    fn read(input: &mut Arguments) -> Self {
        T::read_option(input)
    }
}

macro_rules! bare_values {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn read(input: &mut Arguments) -> Self {
                let start = input.at;
                if let Ok(value) = input.bare_word().parse() {
                    return value;
                }
                input.at = start;
                input.unexpected(concat!("a value that fits ", stringify!($kind)))
            }
        }
    )*};
}
bare_values!(i32, i64, u8, u32, u64, usize, f64, bool);
