//! Part of `leetcode`: a place in the input's text, and the words, strings and lists that follow it.

use super::to_json::unescaped;
use std::fmt::Display;

const DOUBLE_QUOTES: [char; 3] = ['"', '“', '”'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// A reader of a case's arguments, in their order. Where a read fails, it prints one line that
/// names the argument, and exits with status 1.
pub struct Arguments {
    pub(super) text: String,
    pub(super) at: usize,
    /// The name of the current argument.
    pub(super) reading: &'static str,
}

impl Arguments {
    pub(super) fn of_text(text: String) -> Self {
        Self { text, at: 0, reading: "input" }
    }

    /// Refuses the input: prints `cause` after the name of the current argument, and exits.
    pub fn fail(&self, cause: impl Display) -> ! {
        eprintln!("{}: {}", self.reading, cause);
        std::process::exit(1)
    }

    /// Refuses what comes next, in place of which the reader `wanted` something else.
    pub(super) fn unexpected(&mut self, wanted: &str) -> ! {
        match self.rest().lines().next().map(|line| format!("{:.20}", line)) {
            Some(found) => self.fail(format!("expected {}, found `{}`", wanted, found)),
            None => self.fail(format!("expected {}, but the input ends", wanted)),
        }
    }

    /// Moves past white space and byte-order marks.
    pub(super) fn skip_blanks(&mut self) {
        let is_blank = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
        let rest = self.text[self.at..].trim_start_matches(is_blank);
        self.at = self.text.len() - rest.len();
    }

    /// Skips blanks, and returns all that is left.
    pub(super) fn rest(&mut self) -> &str {
        self.skip_blanks();
        &self.text[self.at..]
    }

    /// As `rest`, and faster where there is nothing to skip.
    #[inline(always)]
    pub(super) fn rest_bytes(&mut self) -> &[u8] {
        if !self.text.as_bytes().get(self.at).map_or(true, u8::is_ascii_graphic) {
            self.skip_blanks();
        }
        &self.text.as_bytes()[self.at..]
    }

    /// Moves past `token` if that comes next, and says whether it did.
    #[inline(always)]
    pub(super) fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest_bytes().starts_with(token.as_bytes());
        if is_next {
            self.at += token.len();
        }
        is_next
    }

    /// As `eat`, for the first of `tokens` that comes next.
    pub(super) fn eat_any(&mut self, tokens: &[&str]) -> bool {
        tokens.iter().any(|token| self.eat(token))
    }

    #[inline(always)]
    pub(super) fn eat_comma(&mut self) -> bool {
        self.eat(",") || self.eat("，")
    }

    /// Takes a name, a number or another word with no quotes. It may be empty.
    pub(super) fn bare_word(&mut self) -> &str {
        let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_+-.".contains(byte);
        let length = self.rest_bytes().iter().take_while(is_in_word).count();
        let start = self.at;
        self.at += length;
        &self.text[start..self.at]
    }

    /// Takes a list of up to `most` items, each read by `item`. It reserves memory for `capacity`.
    pub(super) fn list<T>(
        &mut self,
        most: usize,
        capacity: usize,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        if !self.eat("[") {
            self.unexpected("a list in [ ]");
        }
        let mut items = Vec::with_capacity(capacity);
        while !self.eat("]") {
            if items.len() == most {
                self.fail(format!("past the limit of {} items", most));
            }
            items.push(item(self));
            if !self.eat_comma() && !self.rest().starts_with(']') {
                self.unexpected("a comma or ]");
            }
        }
        items
    }

    /// Moves past a value of any type.
    pub(super) fn skip_value(&mut self) {
        let rest = self.rest();
        if rest.starts_with('[') {
            self.list(usize::MAX, 0, Self::skip_value);
        } else if rest.starts_with(DOUBLE_QUOTES) || rest.starts_with(SINGLE_QUOTES) {
            self.string();
        } else if self.bare_word().is_empty() {
            self.unexpected("a value");
        }
    }

    /// Takes a string in quotes.
    pub(super) fn string(&mut self) -> String {
        // Curly quotes may face either way, so any double quote closes a double one.
        let quotes = if self.rest().starts_with(DOUBLE_QUOTES) {
            DOUBLE_QUOTES
        } else if self.rest().starts_with(SINGLE_QUOTES) {
            SINGLE_QUOTES
        } else {
            self.unexpected("a string in quotes")
        };
        self.next_letter();
        let mut word = String::new();
        loop {
            match self.next_letter() {
                None | Some('\n') => self.fail("a string has no closing quote"),
                Some('\\') => word.push(self.escaped()),
                Some(letter) if quotes.contains(&letter) => return word,
                Some(letter) => word.push(letter),
            }
        }
    }

    fn next_letter(&mut self) -> Option<char> {
        let letter = self.text[self.at..].chars().next()?;
        self.at += letter.len_utf8();
        Some(letter)
    }

    /// Takes what follows a backslash, and returns the character that it stands for.
    fn escaped(&mut self) -> char {
        match leading_escape(&self.text[self.at..]) {
            Some((letter, length)) => {
                self.at += length;
                letter
            }
            None => self.unexpected("an escape after \\"),
        }
    }
}

/// `text` is what follows a backslash. Returns the character that the escape stands for, and how
/// many bytes of `text` the escape takes.
fn leading_escape(text: &str) -> Option<(char, usize)> {
    if !text.starts_with('u') {
        return Some((unescaped(text.chars().next()?)?, 1));
    }
    let first = code_unit(text)?;
    if let Some(letter) = char::from_u32(first.into()) {
        return Some((letter, "u1234".len()));
    }
    // A character past U+FFFF comes as two escapes.
    let second = code_unit(text["u1234".len()..].strip_prefix('\\')?)?;
    let letter = char::decode_utf16([first, second]).next()?.ok()?;
    Some((letter, r"u1234\u5678".len()))
}

/// The number in the `u1234` that starts `text`.
fn code_unit(text: &str) -> Option<u16> {
    let digits = text.strip_prefix('u')?.get(..4)?;
    // Parsing alone would take a sign.
    if digits.starts_with('+') {
        return None;
    }
    u16::from_str_radix(digits, 16).ok()
}
