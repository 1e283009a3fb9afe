//! The buffer behind `Input`, and its numbers and words.
//!
//! `input` adds tuples, lists, lines and rows. Integers are parsed eight digits at a time, as
//! reading is a large part of the time of a quick solution.
//!
//! ```
//! use shared::input::Input;
//!
//! let mut input = Input::from_text("-12 apples");
//! assert_eq!((input.int(-99..=99), input.word(), input.is_done()), (-12, "apples".into(), true));
//! ```

// In edition 2018, the prelude lacks it.
#[allow(unused_imports)]
use std::convert::TryFrom;
use std::fmt::{Debug, Display};
use std::io::BufRead;
use std::ops::RangeBounds;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};

/// A sign, 16 digits and the space after them.
const WINDOW: usize = 18;
const POWERS_OF_TEN: [i64; 9] =
    [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// Whether a reader of standard input is alive, or was dropped with text that it had read ahead.
static STDIN_IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// A reader of numbers and words that checks what it reads. Where a read fails, it prints one line
/// that names the cause, and exits with status 1.
pub struct Input {
    source: Box<dyn BufRead>,
    // Whole lines, then padding, so that no item is cut and a window can always be loaded.
    pub(super) text: Vec<u8>,
    pub(super) at: usize,
    line_number: usize,
    is_stdin: bool,
}

impl Drop for Input {
    fn drop(&mut self) {
        if self.is_stdin && self.text.iter().skip(self.at).all(u8::is_ascii_whitespace) {
            STDIN_IS_TAKEN.store(false, Ordering::SeqCst);
        }
    }
}

impl Input {
    /// A reader of standard input. It reads ahead, so a second call panics, unless the first
    /// reader has been dropped with nothing left to read.
    pub fn stdin() -> Self {
        let was_taken = STDIN_IS_TAKEN.swap(true, Ordering::SeqCst);
        assert!(!was_taken, "make only one Input::stdin()");
        let source = std::io::BufReader::with_capacity(1 << 15, std::io::stdin().lock());
        let mut input = Self::new(source);
        input.is_stdin = true;
        input
    }

    /// A reader of any source of UTF-8 text.
    pub fn new(source: impl BufRead + 'static) -> Self {
        Self { source: Box::new(source), text: Vec::new(), at: 0, line_number: 1, is_stdin: false }
    }

    /// A reader of a copy of `text`, as a checker needs.
    pub fn from_text(text: &str) -> Self {
        Self::new(std::io::Cursor::new(text.to_owned()))
    }

    /// The next integer, of any type, within `range`, which may be `..`.
    #[inline(always)]
    pub fn int<T>(&mut self, range: impl RangeBounds<T> + Debug) -> T
    where
        T: TryFrom<i64> + FromStr + PartialOrd,
    {
        // Most numbers follow just one space or line end.
        if let Some([gap @ 0..=b' ', window @ ..]) = self.text.get(self.at..self.at + 1 + WINDOW) {
            if let Some((value, length)) = short_int(window).filter(|int| range.contains(&int.0)) {
                self.line_number += usize::from(*gap == b'\n');
                self.at += 1 + length;
                return value;
            }
        }
        self.other_int(range)
    }

    /// The next run of characters that are not white space.
    pub fn word(&mut self) -> String {
        self.expect("a word");
        String::from_utf8_lossy(self.until(|byte| byte <= b' ')).into_owned()
    }

    /// Whether only white space is left.
    #[inline(always)]
    pub fn is_done(&mut self) -> bool {
        loop {
            match self.text.get(self.at).copied() {
                Some(byte) if byte > b' ' => return false,
                Some(byte) => {
                    self.line_number += usize::from(byte == b'\n');
                    self.at += 1;
                }
                None if self.refill() => {}
                None => return true,
            }
        }
    }

    /// The value of an `Ok`. For an `Err`, it refuses the input as `fail` does, with that error.
    pub fn valid<T>(&self, result: Result<T, impl Display>) -> T {
        result.unwrap_or_else(|cause| self.fail(cause))
    }

    /// Refuses the input: prints `cause` after the current line's number, and exits.
    pub fn fail(&self, cause: impl Display) -> ! {
        eprintln!("line {}: {}", self.line_number, cause);
        std::process::exit(1)
    }

    pub(super) fn finite<T: FromStr + Copy + Into<f64>>(&mut self) -> T {
        self.expect("a number");
        let word = self.word();
        let value = word.parse().ok().filter(|&value: &T| value.into().is_finite());
        value.unwrap_or_else(|| self.fail(format!("expected a number, found {:?}", cut(&word))))
    }

    pub(super) fn character(&mut self) -> char {
        self.expect("a character");
        let letter = String::from_utf8_lossy(&self.text[self.at..][..4]).chars().next();
        self.at += letter.map_or(0, char::len_utf8);
        letter.unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn expect(&mut self, what: &str) {
        if self.is_done() {
            eprintln!("expected {}, but the input ends", what);
            std::process::exit(1);
        }
    }

    pub(super) fn until(&mut self, stops: impl Fn(u8) -> bool) -> &[u8] {
        let rest = &self.text[self.at..];
        let length = rest.iter().take_while(|&&byte| !stops(byte)).count();
        self.at += length;
        &rest[..length]
    }

    fn refill(&mut self) -> bool {
        let mut text = std::mem::take(&mut self.text);
        text.clear();
        let ready = self.source.fill_buf().map(|ready| text.extend_from_slice(ready));
        self.source.consume(text.len());
        self.valid(ready);
        if text.is_empty() {
            return false;
        } else if !text.ends_with(b"\n") {
            let rest = self.source.read_until(b'\n', &mut text);
            self.valid(rest);
        }
        if !text.is_ascii() {
            let decoded = self.valid(String::from_utf8(text).or(Err("the input is not UTF-8")));
            text = decoded.replace(['\u{feff}', '\u{a0}', '\u{3000}'], " ").into();
        }
        if !text.ends_with(b"\n") {
            text.push(b'\n');
        }
        text.extend_from_slice(&[b' '; WINDOW]);
        (self.text, self.at) = (text, 0);
        true
    }

    #[inline(never)]
    fn other_int<T>(&mut self, range: impl RangeBounds<T> + Debug) -> T
    where
        T: TryFrom<i64> + FromStr + PartialOrd,
    {
        self.expect("an integer");
        let short = short_int(&self.text[self.at..][..WINDOW]);
        if let Some((value, length)) = short.filter(|int| range.contains(&int.0)) {
            self.at += length;
            return value;
        }
        let word = self.word();
        if let Some(value) = word.parse().ok().filter(|value| range.contains(value)) {
            return value;
        }
        let (word, range) = (cut(&word), format!("{:?}", range));
        let digits = word.strip_prefix(['-', '+']).unwrap_or(&word);
        self.fail(if digits.is_empty() || digits.contains(|c: char| !c.is_ascii_digit()) {
            format!("expected an integer, found {:?}", word)
        } else if range.starts_with("..") || range.ends_with("..") {
            format!("{} is out of range {} of {}", word, range, std::any::type_name::<T>())
        } else {
            format!("{} is out of range {}", word, range)
        })
    }
}

pub(super) fn cut(word: &str) -> String {
    format!("{:.40}", word)
}

// The integer of up to 16 digits that starts the window, and its length in bytes.
#[inline(always)]
fn short_int<T: TryFrom<i64>>(window: &[u8]) -> Option<(T, usize)> {
    // For an unsigned type, the compiler drops the look at the sign.
    let sign = usize::from(T::try_from(-1).is_ok() && window[0] == b'-');
    let (mut value, mut count) = leading_digits(&window[sign..]);
    if count == 8 {
        let (low, more) = leading_digits(&window[sign + 8..]);
        (value, count) = (value * POWERS_OF_TEN[more] + low, 8 + more);
    }
    let value = T::try_from(if sign > 0 { -value } else { value }).ok()?;
    (count > 0 && window[sign + count] <= b' ').then_some((value, sign + count))
}

// The value and the number of the digits that lead the next 8 bytes, all handled at once.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (i64, usize) {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[..8]);
    let word = u64::from_le_bytes(bytes) ^ 0x3030_3030_3030_3030;
    let above_nine = (word | word.wrapping_add(0x0606_0606_0606_0606)) & 0xF0F0_F0F0_F0F0_F0F0;
    let count = above_nine.trailing_zeros() / 8;
    let digits = word.checked_shl(64 - 8 * count).unwrap_or(0);
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    ((fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i64, count as usize)
}
