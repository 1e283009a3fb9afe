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

pub use super::{leetcode_text::Arguments, leetcode_values::Value};
use std::fmt::Debug;
use std::io::Read;
use std::ops::RangeInclusive;

impl Arguments {
    /// Reads all of standard input at once.
    pub fn stdin() -> Self {
        Self::stdin_up_to(usize::MAX)
    }

    /// Like `stdin`, but it refuses an input of more than `bytes`, without reading the rest.
    pub fn stdin_up_to(bytes: usize) -> Self {
        // `fail` needs a reader, and there is no text yet.
        let empty = Self::new("");
        let mut text = Vec::with_capacity(1 << 16);
        // One byte past the limit shows that the input is too long.
        let mut stdin = std::io::stdin().take((bytes as u64).saturating_add(1));
        if let Err(error) = stdin.read_to_end(&mut text) {
            empty.fail(error);
        }
        if text.len() > bytes {
            empty.fail(format!("past the limit of {} bytes", bytes));
        }
        match String::from_utf8(text) {
            Ok(text) => Self::new(text),
            Err(_) => empty.fail("not UTF-8"),
        }
    }

    /// Reads from `text`, as a checker needs.
    pub fn new(text: impl Into<String>) -> Self {
        let mut input = Self::of_text(text.into());
        if input.eat_any(&["Input", "输入"]) {
            input.eat_any(&[":", "："]);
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
        }
        if rows.len() * width > most {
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
        // A word takes at least its letters, two quotes and a comma.
        let capacity = most.min(self.rest().len() / (lengths.start() + 3) + 1);
        self.list(most, capacity, |input| input.checked_word(&lengths, &alphabet))
    }

    /// Refuses any further input, except for the output and the explanation of a pasted example.
    pub fn end(&mut self) {
        self.reading = "input";
        let is_past_input = self.eat_any(&["Output", "输出", "Explanation", "解释"]);
        if !is_past_input && !self.rest().is_empty() {
            self.unexpected("no more arguments");
        }
    }

    /// Moves on to the argument `name`, past a comma and its `name =` if the input has them.
    fn begin(&mut self, name: &'static str) {
        self.reading = name;
        self.eat_comma();
        let start = self.at;
        let label = self.bare_word().to_owned();
        if !self.eat("=") {
            self.at = start;
        } else if !is_label_of(&label, name) {
            self.fail(format!("found the argument {:.40} in its place", label));
        }
    }

    #[inline(always)]
    fn checked_word(
        &mut self,
        lengths: &RangeInclusive<usize>,
        alphabet: &RangeInclusive<char>,
    ) -> String {
        if let Some(word) = self.plain_word(lengths, alphabet) {
            return word;
        }
        let word = self.string();
        let shown = || format!("{:.40}", format!("{:?}", word));
        if !word.chars().all(|letter| alphabet.contains(&letter)) {
            self.fail(format!("{} has a character outside {:?}", shown(), alphabet));
        }
        if !lengths.contains(&word.len()) {
            self.fail(format!("{} has a length outside {:?}", shown(), lengths));
        }
        word
    }

    /// A shortcut for speed. It takes the next string if that has straight quotes, only ASCII
    /// letters and digits of `alphabet`, and a length in `lengths`. Otherwise it takes nothing.
    #[inline(always)]
    fn plain_word(
        &mut self,
        lengths: &RangeInclusive<usize>,
        alphabet: &RangeInclusive<char>,
    ) -> Option<String> {
        let rest = self.rest_bytes().strip_prefix(b"\"")?;
        let is_plain = |letter: char| alphabet.contains(&letter) && letter.is_ascii_alphanumeric();
        let length = rest.iter().take_while(|&&byte| is_plain(byte.into())).count();
        if rest.get(length) != Some(&b'"') || !lengths.contains(&length) {
            return None;
        }
        let first = self.at + 1;
        self.at = first + length + 1;
        Some(self.text[first..first + length].to_owned())
    }
}

/// Whether the statement's `label` names the argument that the signature calls `name`. For
/// `start_node`, it may say `startNode` or just `start`.
fn is_label_of(label: &str, name: &str) -> bool {
    let plain = |text: &str| text.replace('_', "").to_lowercase();
    plain(label) == plain(name) || name.starts_with(&format!("{}_", label))
}

/// An answer as LeetCode prints it: JSON, with no space after a comma. Format floats yourself.
///
/// It takes numbers, `bool`, `char` and strings, in lists and options. Within a list, a tuple
/// becomes a list and `()` becomes `null`.
pub fn show(answer: &impl Debug) -> String {
    super::to_json::to_json(answer)
}
