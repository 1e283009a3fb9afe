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
/// a list and `()` becomes `null`. Outside one, a tuple keeps its `( )`.
pub fn to_json(value: &impl Debug) -> String {
    let debug = format!("{:?}", value);
    let mut shown = String::new();
    // For each bracket that is open, what its closing one becomes.
    let mut closers = Vec::new();
    let mut rest = debug.as_str();
    while !rest.is_empty() {
        let (piece, after) = first_piece(rest);
        rest = after;
        let is_in_list = closers.contains(&"]");
        let is_tuple_in_list = piece == "(" && is_in_list && !shown.ends_with(is_in_word);
        match piece {
            "\"" => rest = show_text(rest, '"', &mut shown),
            "'" => rest = show_text(rest, '\'', &mut shown),
            "None" => shown += "null",
            "Some" if rest.starts_with('(') => {
                closers.push("");
                rest = &rest[1..];
            }
            "(" if is_tuple_in_list && rest.starts_with(')') => {
                shown += "null";
                rest = &rest[1..];
            }
            "(" if !is_tuple_in_list => {
                closers.push(")");
                shown += "(";
            }
            "(" | "[" => {
                closers.push("]");
                shown += "[";
            }
            ")" | "]" => shown += closers.pop().unwrap_or(piece),
            // A tuple of one ends in a comma.
            "," if is_in_list && rest.starts_with(')') => {}
            " " => {}
            _ => shown += piece,
        }
    }
    shown
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Splits off a whole word, or else one character.
fn first_piece(text: &str) -> (&str, &str) {
    let word_length = text.find(|letter| !is_in_word(letter)).unwrap_or(text.len());
    let first_length = text.chars().next().map_or(0, char::len_utf8);
    text.split_at(word_length.max(first_length))
}

/// Turns Rust's literal into JSON's, and returns what follows its closing `quote`.
fn show_text<'a>(literal: &'a str, quote: char, shown: &mut String) -> &'a str {
    let mut letters = literal.chars();
    shown.push('"');
    while let Some(letter) = letters.next() {
        if letter == quote {
            break;
        }
        let letter = if letter == '\\' { read_rust_escape(&mut letters) } else { letter };
        show_letter(letter, shown);
    }
    shown.push('"');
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

fn show_letter(letter: char, shown: &mut String) {
    match letter {
        '"' => *shown += "\\\"",
        '\\' => *shown += "\\\\",
        '\n' => *shown += "\\n",
        '\r' => *shown += "\\r",
        '\t' => *shown += "\\t",
        '\x08' => *shown += "\\b",
        '\x0c' => *shown += "\\f",
        _ if letter < ' ' => *shown += &format!("\\u{:04x}", u32::from(letter)),
        _ => shown.push(letter),
    }
}
