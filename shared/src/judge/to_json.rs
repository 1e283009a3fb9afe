//! A value as JSON, with no space after a comma.
//!
//! This is `leetcode::show`. It rewrites the value's `Debug` form, in O(1) time for each byte.
//!
//! ```
//! use shared::to_json::to_json;
//!
//! assert_eq!(to_json(&[Some("a, b"), None]), r#"["a, b",null]"#);
//! ```

use std::fmt::Debug;
use std::str::Chars;

/// The character that `code` stands for after a backslash, in JSON or in Rust.
pub(super) fn unescaped(code: char) -> Option<char> {
    match code {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        '"' | '\'' | '\\' | '/' => Some(code),
        _ => None,
    }
}

/// Takes numbers, `bool`, `char` and strings, in lists and options. Within a list, a tuple becomes
/// a list and `()` becomes `null`. Outside one, a tuple is no answer that the judge has, and keeps
/// its `( )`.
pub fn to_json(value: &impl Debug) -> String {
    let debug = format!("{:?}", value);
    let mut json = Json::default();
    let mut rest = debug.as_str();
    while !rest.is_empty() {
        let (piece, after) = first_piece(rest);
        rest = after;
        match piece {
            "\"" => rest = copy_literal(rest, '"', &mut json.text),
            "'" => rest = copy_literal(rest, '\'', &mut json.text),
            "None" => json.text += "null",
            "Some" if rest.starts_with('(') => {
                json.open(Bracket::OfSome);
                rest = &rest[1..];
            }
            "[" => json.open(Bracket::List),
            "(" => rest = json.open_parenthesis(rest),
            ")" | "]" => json.close(piece),
            // A tuple of one ends in a comma.
            "," if json.is_in_list() && rest.starts_with(')') => {}
            " " => {}
            _ => json.text += piece,
        }
    }
    json.text
}

/// The JSON so far.
#[derive(Default)]
struct Json {
    text: String,
    open_brackets: Vec<Bracket>,
    open_list_count: usize,
}

/// What a pair of brackets in the `Debug` form becomes.
enum Bracket {
    /// Those of `Some(..)` vanish.
    OfSome,
    List,
    Parenthesis,
}

impl Json {
    fn is_in_list(&self) -> bool {
        self.open_list_count > 0
    }

    fn open(&mut self, bracket: Bracket) {
        match bracket {
            Bracket::OfSome => {}
            Bracket::List => {
                self.text.push('[');
                self.open_list_count += 1;
            }
            Bracket::Parenthesis => self.text.push('('),
        }
        self.open_brackets.push(bracket);
    }

    /// Deals with a `(` that `rest` follows, and returns what is then left to read.
    fn open_parenthesis<'a>(&mut self, rest: &'a str) -> &'a str {
        // As in `Reverse(3)`, which is no tuple.
        let follows_type_name = self.text.ends_with(is_word_letter);
        if follows_type_name || !self.is_in_list() {
            self.open(Bracket::Parenthesis);
        } else if let Some(after_unit) = rest.strip_prefix(')') {
            self.text += "null";
            return after_unit;
        } else {
            self.open(Bracket::List);
        }
        rest
    }

    fn close(&mut self, as_written: &str) {
        match self.open_brackets.pop() {
            Some(Bracket::OfSome) => {}
            Some(Bracket::List) => {
                self.text.push(']');
                self.open_list_count -= 1;
            }
            Some(Bracket::Parenthesis) => self.text.push(')'),
            None => self.text += as_written,
        }
    }
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Splits off a whole word, or else one character.
fn first_piece(text: &str) -> (&str, &str) {
    let word_length = text.find(|letter| !is_word_letter(letter)).unwrap_or(text.len());
    let first_length = text.chars().next().map_or(0, char::len_utf8);
    text.split_at(word_length.max(first_length))
}

/// Turns Rust's literal into JSON's, and returns what follows its closing `quote`.
fn copy_literal<'a>(literal: &'a str, quote: char, json: &mut String) -> &'a str {
    let mut letters = literal.chars();
    json.push('"');
    while let Some(letter) = letters.next() {
        if letter == quote {
            break;
        }
        let letter = if letter == '\\' { read_rust_escape(&mut letters) } else { letter };
        write_letter(letter, json);
    }
    json.push('"');
    letters.as_str()
}

/// The character that the `letters` after a backslash stand for.
fn read_rust_escape(letters: &mut Chars) -> char {
    match letters.next() {
        None => '\\',
        Some('0') => '\0',
        Some('u') => {
            let digits: String = letters.skip(1).take_while(|&letter| letter != '}').collect();
            u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32).unwrap_or('?')
        }
        Some(code) => unescaped(code).unwrap_or(code),
    }
}

fn write_letter(letter: char, json: &mut String) {
    match letter {
        '"' => *json += "\\\"",
        '\\' => *json += "\\\\",
        '\n' => *json += "\\n",
        '\r' => *json += "\\r",
        '\t' => *json += "\\t",
        '\x08' => *json += "\\b",
        '\x0c' => *json += "\\f",
        _ if letter < ' ' => *json += &format!("\\u{:04x}", u32::from(letter)),
        _ => json.push(letter),
    }
}
