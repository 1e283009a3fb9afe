//! A fast writer to standard output.
//!
//! Pick it over `println!` for more than some thousand lines, or to print `None` as -1.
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
//! output.words((1..=3).map(|n| n * n));
//! ```

use std::io::Write;

pub struct Output(Vec<u8>);

impl Output {
    pub fn stdout() -> Self {
        Self(Vec::new())
    }

    #[inline]
    pub fn line(&mut self, item: impl Print) {
        item.print(&mut self.0);
        self.0.push(b'\n');
        if self.0.len() >= 1 << 16 {
            self.flush();
        }
    }

    /// One line, with a space between the items.
    pub fn words(&mut self, items: impl IntoIterator<Item = impl Print>) {
        print_spaced(items, &mut self.0);
        self.line("");
    }

    /// Prints numbers that count from 0, such as a path, on one line and counting from 1. It undoes
    /// `Input::index`.
    pub fn indices(&mut self, indices: impl IntoIterator<Item = impl std::borrow::Borrow<usize>>) {
        self.words(indices.into_iter().map(|index| index.borrow() + 1));
    }

    pub fn flush(&mut self) {
        // The reader has gone, as after `| head`, or the disk is full.
        if let Err(error) = std::io::stdout().write_all(&self.0) {
            eprintln!("can't write the output: {}", error);
            std::process::exit(1);
        }
        self.0.clear();
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

pub trait Print {
    fn print(&self, text: &mut Vec<u8>);
}

impl Print for u64 {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        const EIGHT: u64 = 100_000_000;
        let (digits, width) = match *self {
            small if small < EIGHT => (eight_digits(small).into(), 8),
            large if large < EIGHT * EIGHT => {
                let [high, low] = [large / EIGHT, large % EIGHT].map(eight_digits).map(u128::from);
                (low << 64 | high, 16)
            }
            huge => return write!(text, "{}", huge).expect("a Vec takes all"),
        };
        let zeros = (digits as u64 | 1 << 56).trailing_zeros() as usize / 8;
        let letters = (digits | u128::from_le_bytes([b'0'; 16])) >> (8 * zeros % 64);
        let end = text.len() + width - zeros;
        text.extend_from_slice(&letters.to_le_bytes());
        text.truncate(end);
    }
}

// A byte for each, the first lowest. It splits into halves, pairs and digits, all lanes at once.
#[inline]
fn eight_digits(number: u64) -> u64 {
    let halves = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((halves * 10_486) >> 20) & 0x0000_007F_0000_007F;
    let pairs = hundreds | ((halves - 100 * hundreds) << 16);
    let tens = ((pairs * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | ((pairs - 10 * tens) << 8)
}

impl Print for i64 {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend((*self < 0).then_some(b'-'));
        self.unsigned_abs().print(text);
    }
}

macro_rules! print_by {
    (|$item:ident, $text:ident| $body:expr; $($kind:ty),*) => {$(
        impl Print for $kind {
            #[inline]
            fn print(&self, $text: &mut Vec<u8>) {
                let $item = self;
                $body
            }
        }
    )*};
}
print_by!(|n, text| (*n as u64).print(text); u8, u16, u32, usize);
print_by!(|n, text| (*n as i64).print(text); i8, i16, i32, isize);
print_by!(|s, text| text.extend_from_slice(s.as_bytes()); str, String);
print_by!(|x, text| x.to_string().print(text); char, bool, f32, f64, i128, u128);

macro_rules! print_tuple {
    ($($kind:ident $at:tt),*) => {
        impl<A: Print, $($kind: Print),*> Print for (A, $($kind),*) {
            fn print(&self, text: &mut Vec<u8>) {
                self.0.print(text);
                $(text.push(b' '); self.$at.print(text);)*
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
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        match self {
            Some(item) => item.print(text),
            None => text.extend_from_slice(b"-1"),
        }
    }
}

/// Either side prints as itself, so `distance.ok_or("IMPOSSIBLE")` prints a word in place of `None`.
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
        text.extend((at > 0).then_some(b' '));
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
