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

/// What follows a backslash, and what that stands for. Only the first seven are written.
pub(super) const ESCAPES: [(char, char); 9] = [
    ('"', '"'),
    ('\\', '\\'),
    ('n', '\n'),
    ('r', '\r'),
    ('t', '\t'),
    ('b', '\x08'),
    ('f', '\x0c'),
    ('/', '/'),
    ('\'', '\''),
];

/// Takes numbers, `bool`, `char` and strings, in lists and options. Within a list, a tuple becomes
/// a list and `()` becomes `null`. Outside one, a tuple keeps its `( )`.
pub fn to_json(value: &impl Debug) -> String {
    let (debug, mut shown, mut closers) = (format!("{:?}", value), String::new(), Vec::new());
    let (mut rest, is_in_word) = (debug.as_str(), |c: char| c.is_alphanumeric() || c == '_');
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
        let (piece, after) = rest.split_at(word.max(first.len_utf8()));
        let (in_list, follows_name) = (closers.contains(&"]"), shown.ends_with(is_in_word));
        rest = after;
        match piece {
            "\"" | "'" => rest = show_text(rest, first, &mut shown),
            "None" => shown += "null",
            "(" if in_list && !follows_name && rest.starts_with(')') => {
                shown += "null";
                rest = &rest[1..];
            }
            "Some" if rest.starts_with('(') => {
                closers.push("");
                rest = &rest[1..];
            }
            "(" if follows_name || !in_list => {
                closers.push(")");
                shown += piece;
            }
            "(" | "[" => {
                closers.push("]");
                shown += "[";
            }
            ")" | "]" => shown += closers.pop().unwrap_or(piece),
            // A tuple of one ends in a comma.
            "," if in_list && rest.starts_with(')') => {}
            " " => {}
            _ => shown += piece,
        }
    }
    shown
}

// Turns Rust's literal into JSON's, and returns what follows its closing `quote`.
fn show_text<'a>(literal: &'a str, quote: char, shown: &mut String) -> &'a str {
    let mut letters = literal.chars();
    shown.push('"');
    while let Some(mut letter) = letters.next().filter(|&letter| letter != quote) {
        if letter == '\\' {
            letter = match letters.next().unwrap_or(letter) {
                '0' => '\0',
                'u' => {
                    let digits: String =
                        letters.by_ref().skip(1).take_while(|&c| c != '}').collect();
                    u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32).unwrap_or('?')
                }
                code => ESCAPES.iter().find(|escape| escape.0 == code).map_or(code, |e| e.1),
            };
        }
        match ESCAPES[..7].iter().find(|escape| escape.1 == letter) {
            Some(escape) => shown.extend(['\\', escape.0]),
            None if letter < ' ' => *shown += &format!("\\u{:04x}", u32::from(letter)),
            None => shown.push(letter),
        }
    }
    shown.push('"');
    letters.as_str()
}
