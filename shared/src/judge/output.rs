//! A fast writer to standard output.
//!
//! Pick it over `println!` for more than a few thousand lines, or to print `None` as -1.
//!
//! Needs to be dropped or flushed: `process::exit` loses what it still holds. For a set number of
//! decimals, print `format!("{:.9}", x)`.
//!
//! O(1) a byte, with one system call for each 64 kB.
//!
//! ```
//! use shared::output::Output;
//!
//! let mut output = Output::stdout();
//! output.line("YES");
//! output.line((3, -1, "tuples and lists are spaced"));
//! output.line(vec![Some(1_u64), None]); // 1 -1
//! output.line(None::<u64>.ok_or("IMPOSSIBLE"));
//! output.words((1..=3).map(|n| n * n));
//! output.indices([0, 2]); // 1 3
//! ```

use std::io::Write;

const FLUSH_BYTES: usize = 1 << 16;

/// Collects text, and writes it when it has 64 kB or is dropped.
pub struct Output {
    text: Vec<u8>,
}

impl Output {
    /// A writer to standard output.
    pub fn stdout() -> Self {
        Self { text: Vec::new() }
    }

    /// Prints `item` and a line end. The parts of a tuple or a list get a space between them.
    pub fn line(&mut self, item: impl Print) {
        item.print(&mut self.text);
        self.text.push(b'\n');
        if self.text.len() >= FLUSH_BYTES {
            self.flush();
        }
    }

    /// Prints the items on one line, with a space between them.
    pub fn words(&mut self, items: impl IntoIterator<Item = impl Print>) {
        print_spaced(items, &mut self.text);
        self.line("");
    }

    /// Prints numbers that count from 0, such as a path, on one line and counting from 1. It undoes
    /// `Input::index`.
    pub fn indices(&mut self, indices: impl IntoIterator<Item = impl std::borrow::Borrow<usize>>) {
        self.words(indices.into_iter().map(|index| index.borrow() + 1));
    }

    /// Writes the lines so far, as an interactive problem needs after each question. It ends the
    /// program with status 1 if the output is closed.
    pub fn flush(&mut self) {
        // The reader has gone, as after `| head`, or the disk is full.
        if let Err(error) = std::io::stdout().write_all(&self.text) {
            eprintln!("can't write the output: {}", error);
            std::process::exit(1);
        }
        self.text.clear();
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

/// What `Output` can print: numbers, text, and tuples, lists, `Option`s and `Result`s of those.
pub trait Print {
    /// Appends this value to `text`.
    fn print(&self, text: &mut Vec<u8>);
}

impl Print for u64 {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        let mut digits = [0; 20];
        let mut first = digits.len();
        let mut rest = *self;
        loop {
            first -= 1;
            digits[first] = b'0' + (rest % 10) as u8;
            rest /= 10;
            if rest == 0 {
                break;
            }
        }
        text.extend_from_slice(&digits[first..]);
    }
}

impl Print for i64 {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        if *self < 0 {
            text.push(b'-');
        }
        self.unsigned_abs().print(text);
    }
}

macro_rules! print_as {
    ($wide:ty: $($kind:ty),*) => {$(
        impl Print for $kind {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                (*self as $wide).print(text);
            }
        }
    )*};
}
print_as!(u64: u8, u16, u32, usize);
print_as!(i64: i8, i16, i32, isize);

impl Print for str {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

impl Print for String {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        self.as_str().print(text);
    }
}

macro_rules! print_as_displayed {
    ($($kind:ty),*) => {$(
        impl Print for $kind {
            fn print(&self, text: &mut Vec<u8>) {
                self.to_string().print(text);
            }
        }
    )*};
}
print_as_displayed!(char, bool, f32, f64, i128, u128);

macro_rules! print_tuple {
    ($($kind:ident $at:tt),*) => {
        impl<A: Print, $($kind: Print),*> Print for (A, $($kind),*) {
            fn print(&self, text: &mut Vec<u8>) {
                self.0.print(text);
                $(
                    text.push(b' ');
                    self.$at.print(text);
                )*
            }
        }
    };
}
print_tuple!(B 1);
print_tuple!(B 1, C 2);
print_tuple!(B 1, C 2, D 3);
print_tuple!(B 1, C 2, D 3, E 4);

/// `None` prints as -1, which most judges want for "no way".
impl<T: Print> Print for Option<T> {
    fn print(&self, text: &mut Vec<u8>) {
        match self {
            Some(item) => item.print(text),
            None => text.extend_from_slice(b"-1"),
        }
    }
}

/// Either side prints as itself, so `distance.ok_or("IMPOSSIBLE")` prints a word for `None`.
impl<T: Print, E: Print> Print for Result<T, E> {
    fn print(&self, text: &mut Vec<u8>) {
        match self {
            Ok(item) => item.print(text),
            Err(word) => word.print(text),
        }
    }
}

impl<T: Print> Print for [T] {
    fn print(&self, text: &mut Vec<u8>) {
        print_spaced(self, text);
    }
}

fn print_spaced(items: impl IntoIterator<Item = impl Print>, text: &mut Vec<u8>) {
    for (at, item) in items.into_iter().enumerate() {
        if at > 0 {
            text.push(b' ');
        }
        item.print(text);
    }
}

impl<T: Print, const N: usize> Print for [T; N] {
    fn print(&self, text: &mut Vec<u8>) {
        self[..].print(text);
    }
}

impl<T: Print> Print for Vec<T> {
    fn print(&self, text: &mut Vec<u8>) {
        self[..].print(text);
    }
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, text: &mut Vec<u8>) {
        (**self).print(text);
    }
}
