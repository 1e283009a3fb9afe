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

// For judges on edition 2018, whose prelude lacks `TryFrom`.
#[allow(unused_imports)]
use std::convert::TryFrom;
use std::fmt::{Debug, Display};
use std::io::{BufRead, BufReader, StdinLock};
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
    source: Source,
    /// Whole lines, and then `WINDOW` spaces. So no item is cut in two, and `WINDOW` bytes can be
    /// read from the start of any item.
    pub(super) text: Vec<u8>,
    pub(super) at: usize,
    line_number: usize,
}

enum Source {
    Stdin(BufReader<StdinLock<'static>>),
    Other(Box<dyn BufRead>),
}

impl Drop for Input {
    fn drop(&mut self) {
        if let Source::Stdin(reader) = &self.source {
            let mut read_ahead = self.text.iter().skip(self.at).chain(reader.buffer());
            if read_ahead.all(u8::is_ascii_whitespace) {
                STDIN_IS_TAKEN.store(false, Ordering::SeqCst);
            }
        }
    }
}

impl Input {
    /// A reader of standard input. It reads ahead, so a second call panics, unless the first
    /// reader has been dropped with nothing left to read.
    pub fn stdin() -> Self {
        let was_taken = STDIN_IS_TAKEN.swap(true, Ordering::SeqCst);
        assert!(!was_taken, "make only one Input::stdin(), or read all that the first holds");
        Self::of(Source::Stdin(BufReader::with_capacity(1 << 15, std::io::stdin().lock())))
    }

    /// A reader of any source of UTF-8 text.
    pub fn new(source: impl BufRead + 'static) -> Self {
        Self::of(Source::Other(Box::new(source)))
    }

    fn of(source: Source) -> Self {
        Self { source, text: Vec::new(), at: 0, line_number: 1 }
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
        // A shortcut for speed: most numbers follow just one space or line end, and have at most 16
        // digits. `other_int` takes the rest, and reports every error.
        if let Some([gap @ 0..=b' ', window @ ..]) = self.text.get(self.at..self.at + 1 + WINDOW) {
            if let Some((value, length)) = short_int(window, &range) {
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
                None => {
                    if !self.refill() {
                        return true;
                    }
                }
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

    /// The next float of type `T`. It refuses an infinity and a NaN.
    pub(super) fn finite<T: FromStr + Copy + Into<f64>>(&mut self) -> T {
        self.expect("a number");
        let word = self.word();
        match word.parse::<T>() {
            Ok(value) if value.into().is_finite() => value,
            _ => self.fail(format!("expected a number, found {:?}", cut(&word))),
        }
    }

    /// The next character that is not white space.
    pub(super) fn character(&mut self) -> char {
        self.expect("a character");
        // A character has at most 4 bytes, and the padding makes sure that there are 4.
        let ahead = String::from_utf8_lossy(&self.text[self.at..][..4]);
        let character = ahead.chars().next().unwrap_or_default();
        self.at += character.len_utf8();
        character
    }

    /// Skips white space, and refuses the input if it ends in place of `what`.
    #[inline(always)]
    pub(super) fn expect(&mut self, what: &str) {
        if self.is_done() {
            eprintln!("expected {}, but the input ends", what);
            std::process::exit(1);
        }
    }

    /// Takes the bytes before the first one that `stops`.
    pub(super) fn until(&mut self, stops: impl Fn(u8) -> bool) -> &[u8] {
        let rest = &self.text[self.at..];
        let length = rest.iter().take_while(|&&byte| !stops(byte)).count();
        self.at += length;
        &rest[..length]
    }

    /// Replaces the text with the next lines, and says whether there were any.
    fn refill(&mut self) -> bool {
        let outcome = self.read_lines();
        self.valid(outcome);
        if self.text.is_empty() {
            return false;
        }
        if !self.text.is_ascii() {
            let decoded =
                self.valid(std::str::from_utf8(&self.text).or(Err("the input is not UTF-8")));
            // A byte-order mark, a no-break space and a wide space.
            self.text = decoded.replace(['\u{feff}', '\u{a0}', '\u{3000}'], " ").into();
        }
        if !self.text.ends_with(b"\n") {
            self.text.push(b'\n');
        }
        self.text.extend_from_slice(&[b' '; WINDOW]);
        true
    }

    /// Reads what the source has ready, and the rest of its last line. To wait for more would hang
    /// an interactive problem.
    fn read_lines(&mut self) -> std::io::Result<()> {
        let source: &mut dyn BufRead = match &mut self.source {
            Source::Stdin(reader) => reader,
            Source::Other(reader) => reader,
        };
        self.text.clear();
        self.at = 0;
        self.text.extend_from_slice(source.fill_buf()?);
        source.consume(self.text.len());
        if !self.text.is_empty() && !self.text.ends_with(b"\n") {
            source.read_until(b'\n', &mut self.text)?;
        }
        Ok(())
    }

    /// As `int`, after any white space and for any number of digits.
    #[inline(never)]
    fn other_int<T>(&mut self, range: impl RangeBounds<T> + Debug) -> T
    where
        T: TryFrom<i64> + FromStr + PartialOrd,
    {
        self.expect("an integer");
        if let Some((value, length)) = short_int(&self.text[self.at..][..WINDOW], &range) {
            self.at += length;
            return value;
        }
        let word = self.word();
        match word.parse() {
            Ok(value) if range.contains(&value) => value,
            _ => self.fail_int(&cut(&word), &format!("{:?}", range), std::any::type_name::<T>()),
        }
    }

    /// Refuses a word that is no integer of the type `kind` within `range`.
    fn fail_int(&self, word: &str, range: &str, kind: &str) -> ! {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        if digits.is_empty() || digits.contains(|c: char| !c.is_ascii_digit()) {
            self.fail(format!("expected an integer, found {:?}", word));
        }
        // Where the range is open, the type is what limits it.
        if range.starts_with("..") || range.ends_with("..") {
            self.fail(format!("{} is out of range {} of {}", word, range, kind));
        }
        self.fail(format!("{} is out of range {}", word, range))
    }
}

/// As much of a word as fits in a message.
pub(super) fn cut(word: &str) -> String {
    format!("{:.40}", word)
}

/// The integer that starts the window and its length in bytes, if it has up to 16 digits and lies
/// within `range`.
#[inline(always)]
fn short_int<T: TryFrom<i64> + PartialOrd>(
    window: &[u8],
    range: &impl RangeBounds<T>,
) -> Option<(T, usize)> {
    // For an unsigned type, the compiler drops the look at the sign.
    let is_negative = T::try_from(-1).is_ok() && window[0] == b'-';
    let first_digit = usize::from(is_negative);
    let (mut magnitude, mut digits) = leading_digits(&window[first_digit..]);
    if digits == 8 {
        let (low_part, more_digits) = leading_digits(&window[first_digit + 8..]);
        magnitude = magnitude * POWERS_OF_TEN[more_digits] + low_part;
        digits += more_digits;
    }
    let value = T::try_from(if is_negative { -magnitude } else { magnitude }).ok()?;
    let length = first_digit + digits;
    if digits == 0 || window[length] > b' ' || !range.contains(&value) {
        return None;
    }
    Some((value, length))
}

/// The value of the digits that start `text`, up to 8 of them, and their count. For speed, it
/// handles the 8 bytes as one `u64`.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (i64, usize) {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[..8]);
    // Each digit becomes its value, and the first of them is the lowest byte.
    let word = u64::from_le_bytes(bytes) ^ 0x3030_3030_3030_3030;
    // A byte is above 9 if its high four bits are not 0, either as it is or after adding 6.
    let above_nine = (word | word.wrapping_add(0x0606_0606_0606_0606)) & 0xF0F0_F0F0_F0F0_F0F0;
    let count = above_nine.trailing_zeros() / 8;
    // The shift drops what follows the number, and puts zeros in front of it.
    let digits = word.checked_shl(64 - 8 * count).unwrap_or(0);
    // Each product joins neighbours: digits into pairs, pairs into fours, and fours into all eight.
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    let value = fours.wrapping_mul(1 + (10_000 << 32)) >> 32;
    (value as i64, count as usize)
}
