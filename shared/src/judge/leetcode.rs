//! A reader for input copied from LeetCode's page, and a printer for its answers.
//!
//! Pick it for the local `main` of a LeetCode problem. It takes the test panel's form, one value a
//! line, and the statement's, `Input: n = 3, words = ["a"]`, with straight or curly quotes. An
//! `Output:` line and all after it are ignored. Bad input gets one line and exit status 1.
//!
//! Read the arguments in their order, and under their names on the page. Inside a string,
//! write a curly quote as `\u201c` or `\u201d`, or it ends the string.
//!
//! It takes O(1) time for each byte.
//!
//! ```
//! use shared::leetcode::{show, Arguments};
//!
//! let mut input = Arguments::new("Input: board = [[1,2],[0,3]], name = “ab”\nOutput: 1");
//! let board: Vec<Vec<i32>> = input.value("board");
//! assert_eq!(input.word("name", 1..=10, 'a'..='z'), "ab");
//! input.end();
//! assert_eq!(show(&board), "[[1,2],[0,3]]");
//! ```

use super::to_json::ESCAPES;
use std::fmt::{Debug, Display};
use std::io::Read;
use std::ops::RangeInclusive;

const QUOTES: [char; 6] = ['"', '“', '”', '\'', '‘', '’'];

/// A reader of a case's arguments, in their order. Where a read fails, it prints one line that
/// names the argument, and exits with status 1.
pub struct Arguments {
    text: String,
    at: usize,
    reading: &'static str,
}

impl Arguments {
    /// Reads all of standard input at once.
    pub fn stdin() -> Self {
        Self::stdin_up_to(usize::MAX)
    }

    /// Like `stdin`, but it refuses an input of more than `bytes`, without reading the rest.
    pub fn stdin_up_to(bytes: usize) -> Self {
        let (mut text, empty) = (Vec::with_capacity(1 << 16), Self::new(""));
        match std::io::stdin().take((bytes as u64).saturating_add(1)).read_to_end(&mut text) {
            Ok(size) if size > bytes => empty.fail(format!("past the limit of {} bytes", bytes)),
            Ok(_) => Self::new(String::from_utf8(text).unwrap_or_else(|_| empty.fail("not UTF-8"))),
            Err(error) => empty.fail(error),
        }
    }

    /// Reads from `text`, as a checker needs.
    pub fn new(text: impl Into<String>) -> Self {
        let mut input = Self { text: text.into(), at: 0, reading: "input" };
        if input.eat("Input") || input.eat("输入") {
            let _ = input.eat(":") || input.eat("：");
        }
        input
    }

    /// The next argument: a number, `bool`, `char` or `String`, in vectors and options to any
    /// depth. `null` is `None`. If the input names the argument, that must be `name`.
    ///
    /// The snippet `nodes` adds trees and lists.
    pub fn value<T: Value>(&mut self, name: &'static str) -> T {
        self.begin(name);
        T::read(self)
    }

    /// The next argument, a number within `range`.
    pub fn number<T: Value + PartialOrd + Debug>(
        &mut self,
        name: &'static str,
        range: RangeInclusive<T>,
    ) -> T {
        let number = self.value(name);
        self.all_within([&number], &range);
        number
    }

    /// The next argument, a grid: one or more rows of one length, with up to `most` numbers in all,
    /// each within `range`.
    pub fn grid<T: Value + PartialOrd + Debug>(
        &mut self,
        name: &'static str,
        most: usize,
        range: RangeInclusive<T>,
    ) -> Vec<Vec<T>> {
        let rows: Vec<Vec<T>> = self.value(name);
        let width = rows.first().map_or(0, Vec::len);
        if width == 0 || rows.iter().any(|row| row.len() != width) {
            self.fail("expected one or more rows of one length, and none empty");
        } else if rows.len() * width > most {
            self.fail(format!("past the limit of {} cells", most));
        }
        self.all_within(rows.iter().flatten(), &range);
        rows
    }

    /// Refuses the argument that was just read, unless all its `numbers` lie within `range`.
    pub fn all_within<'a, T: PartialOrd + Debug + 'a>(
        &self,
        numbers: impl IntoIterator<Item = &'a T>,
        range: &RangeInclusive<T>,
    ) {
        if let Some(number) = numbers.into_iter().find(|number| !range.contains(number)) {
            self.fail(format!("{:?} is out of range {:?}", number, range));
        }
    }

    /// The next argument, a string of characters from `alphabet` whose length in bytes is in
    /// `lengths`.
    pub fn word(
        &mut self,
        name: &'static str,
        lengths: RangeInclusive<usize>,
        alphabet: RangeInclusive<char>,
    ) -> String {
        self.begin(name);
        self.checked_word(&lengths, &alphabet)
    }

    /// The next argument, a list of up to `most` strings such as `word` reads.
    pub fn words(
        &mut self,
        name: &'static str,
        most: usize,
        lengths: RangeInclusive<usize>,
        alphabet: RangeInclusive<char>,
    ) -> Vec<String> {
        self.begin(name);
        let room = most.min(self.rest().len() / (lengths.start() + 3) + 1);
        self.list(most, room, |input| input.checked_word(&lengths, &alphabet))
    }

    /// Refuses any further input, except for the output and the explanation of a pasted example.
    pub fn end(&mut self) {
        self.reading = "input";
        let ends = ["Output", "输出", "Explanation", "解释"];
        if !ends.iter().any(|end| self.eat(end)) && !self.rest().is_empty() {
            self.unexpected("no more arguments");
        }
    }

    /// Refuses the input: prints `cause` after the name of the current argument, and exits.
    pub fn fail(&self, cause: impl Display) -> ! {
        eprintln!("{}: {}", self.reading, cause);
        std::process::exit(1)
    }

    fn begin(&mut self, name: &'static str) {
        self.reading = name;
        let _ = self.eat(",") || self.eat("，");
        let start = self.at;
        let label = self.bare().to_owned();
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        if !self.eat("=") {
            self.at = start;
        // Where the signature says `start_node`, the statement may say `start`.
        } else if plain(&label) != plain(name) && !name.starts_with(&(label.clone() + "_")) {
            self.fail(format!("found the argument {:.40} in its place", label));
        }
    }

    fn rest(&mut self) -> &str {
        let rest =
            self.text[self.at..].trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        self.at = self.text.len() - rest.len();
        rest
    }

    #[inline(always)]
    fn bytes(&mut self) -> &[u8] {
        if !self.text.as_bytes().get(self.at).map_or(true, u8::is_ascii_graphic) {
            self.rest();
        }
        &self.text.as_bytes()[self.at..]
    }

    #[inline(always)]
    fn eat(&mut self, token: &str) -> bool {
        let found = self.bytes().starts_with(token.as_bytes());
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn bare(&mut self) -> &str {
        let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_+-.".contains(byte);
        let length = self.bytes().iter().copied().take_while(in_word).count();
        self.at += length;
        &self.text[self.at - length..self.at]
    }

    fn unexpected(&mut self, wanted: &str) -> ! {
        match self.rest().lines().next().map(|line| format!("{:.20}", line)) {
            Some(found) => self.fail(format!("expected {}, found `{}`", wanted, found)),
            None => self.fail(format!("expected {}, but the input ends", wanted)),
        }
    }

    fn list<T>(
        &mut self,
        most: usize,
        room: usize,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        if !self.eat("[") {
            self.unexpected("a list in [ ]");
        }
        let mut items = Vec::with_capacity(room);
        while !self.eat("]") {
            if items.len() == most {
                self.fail(format!("past the limit of {} items", most));
            }
            items.push(item(self));
            if !(self.eat(",") || self.eat("，") || self.rest().starts_with(']')) {
                self.unexpected("a comma or ]");
            }
        }
        items
    }

    #[inline(always)]
    fn checked_word(
        &mut self,
        lengths: &RangeInclusive<usize>,
        alphabet: &RangeInclusive<char>,
    ) -> String {
        // Straight quotes around letters of the alphabet need no more than this one look.
        if let [b'"', rest @ ..] = self.bytes() {
            let is_plain = |c: char| alphabet.contains(&c) && c.is_ascii_alphanumeric();
            let length = rest.iter().take_while(|&&byte| is_plain(byte.into())).count();
            if rest.get(length) == Some(&b'"') && lengths.contains(&length) {
                self.at += length + 2;
                return self.text[self.at - length - 1..self.at - 1].to_owned();
            }
        }
        let word = String::read(self);
        let shown = || format!("{:.40}", format!("{:?}", word));
        if !word.chars().all(|letter| alphabet.contains(&letter)) {
            self.fail(format!("{} has a character outside {:?}", shown(), alphabet));
        } else if !lengths.contains(&word.len()) {
            self.fail(format!("{} has a length outside {:?}", shown(), lengths));
        }
        word
    }

    fn escaped(&mut self) -> char {
        let rest = &self.text[self.at..];
        let unit = |at: usize| {
            let digits = rest.get(at..)?.strip_prefix('u')?.get(..4)?;
            u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
        };
        // A character past U+FFFF comes as two escapes.
        let second = rest.get(5..6).filter(|&slash| slash == "\\").and_then(|_| unit(6));
        let (letter, length) = match unit(0) {
            Some(first) => {
                let letter = char::decode_utf16(Some(first).into_iter().chain(second)).next();
                let letter = letter.and_then(Result::ok);
                (letter, 6 * letter.map_or(1, char::len_utf16) - 1)
            }
            None => (ESCAPES.iter().find(|escape| rest.starts_with(escape.0)).map(|e| e.1), 1),
        };
        let letter = letter.unwrap_or_else(|| self.unexpected("an escape after \\"));
        self.at += length;
        letter
    }
}

/// A type that `Arguments::value` can read. Implement it for a type of your own.
pub trait Value: Sized {
    /// Reads one value, with no name before it.
    fn read(input: &mut Arguments) -> Self;

    /// How an `Option` of it is read. A tree or a list is also absent as `[]`.
    fn read_option(input: &mut Arguments) -> Option<Self> {
        (!input.eat("null")).then(|| Self::read(input))
    }
}

impl Value for String {
    fn read(input: &mut Arguments) -> Self {
        let opening = input.rest().chars().next();
        let kind = QUOTES.iter().position(|&quote| Some(quote) == opening);
        let kind = kind.unwrap_or_else(|| input.unexpected("a string in quotes"));
        input.at += QUOTES[kind].len_utf8();
        // Curly quotes may face either way, so any double quote closes a double one.
        let closing = &QUOTES[kind / 3 * 3..][..3];
        let mut word = String::new();
        loop {
            let rest = &input.text[input.at..];
            let stop = |&(_, c): &(usize, char)| closing.contains(&c) || c == '\\' || c == '\n';
            let (length, stop) = rest.char_indices().find(stop).unwrap_or((0, '\n'));
            word.push_str(&rest[..length]);
            input.at += length + stop.len_utf8();
            match stop {
                '\n' => input.fail("a string has no closing quote"),
                '\\' => word.push(input.escaped()),
                _ => return word,
            }
        }
    }
}

impl Value for char {
    fn read(input: &mut Arguments) -> Self {
        let letter = String::read(input).parse();
        letter.unwrap_or_else(|_| input.fail("expected a string of one character"))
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
        fn skip(input: &mut Arguments) {
            if input.rest().starts_with('[') {
                input.list(usize::MAX, 0, skip);
            } else if input.rest().starts_with(QUOTES) {
                String::read(input);
            } else if input.bare().is_empty() {
                input.unexpected("a value");
            }
        }
        let start = input.at;
        input.list(usize::MAX, 0, skip);
        let list = &input.text[start..input.at];
        let text = list[list.find('[').unwrap_or(0) + 1..list.len() - 1].to_owned();
        Self { text, at: 0, reading: "input" }
    }
}

impl<T: Value> Value for Option<T> {
    fn read(input: &mut Arguments) -> Self {
        T::read_option(input)
    }
}

macro_rules! bare_value {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn read(input: &mut Arguments) -> Self {
                let start = input.at;
                input.bare().parse().unwrap_or_else(|_| {
                    input.at = start;
                    input.unexpected(concat!("a value that fits ", stringify!($kind)))
                })
            }
        }
    )*};
}
bare_value!(i32, i64, u8, u32, u64, usize, f64, bool);

/// An answer as LeetCode prints it: JSON, with no space after a comma. Format floats yourself.
///
/// It takes numbers, `bool`, `char` and strings, in lists and options. Within a list, a tuple
/// becomes a list and `()` becomes `null`.
pub fn show(answer: &impl Debug) -> String {
    super::to_json::to_json(answer)
}
