//! Splits Rust source into tokens. A literal is one token, so nothing looks inside it.

use crate::basics::{Error, Result};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

/// What lies between two tokens.
#[derive(Clone)]
pub enum Gap {
    Space(String),
    Comment(String),
}

impl Gap {
    pub fn text(&self) -> &str {
        match self {
            Self::Space(text) | Self::Comment(text) => text,
        }
    }

    /// Whether it is white space that holds an empty line.
    pub fn has_blank_line(&self) -> bool {
        matches!(self, Self::Space(space) if space.matches('\n').count() > 1)
    }
}

/// A word, a literal, `::` or one other character. A file ends with an empty token, which holds
/// the file's last gaps.
#[derive(Clone)]
pub struct Token {
    pub before: Vec<Gap>,
    pub text: String,
    pub(super) file: Arc<Path>,
    pub(super) line: usize,
}

impl Token {
    /// Whether it is a name, a keyword or a number.
    pub fn is_word(&self) -> bool {
        !self.text.is_empty() && self.name().chars().all(is_word_letter)
    }

    /// Its text, without the `r#` of a raw name.
    pub fn name(&self) -> &str {
        self.text.strip_prefix("r#").unwrap_or(&self.text)
    }

    /// `text`, after the token's file and line.
    pub fn remark(&self, text: &str) -> String {
        format!("{}:{}: {text}", self.file.display(), self.line)
    }

    /// An error that points to this token.
    pub fn error(&self, cause: &str) -> Error {
        self.remark(cause).into()
    }

    /// The tokens of `code`, as if they stood on this token's line.
    pub fn lex_beside(&self, code: &str) -> Result<Vec<Self>> {
        let mut tokens = lex(code, &self.file)?;
        // The last token is the empty one that ends a file.
        tokens.pop();
        for token in &mut tokens {
            token.line = self.line;
        }
        Ok(tokens)
    }
}

/// The tokens of `source`, which was read from `file`. Its brackets must match.
pub fn lex(source: &str, file: &Path) -> Result<Vec<Token>> {
    // rustc does the same before it reads a token, so this changes no literal.
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    match split(&source, file.into()) {
        Some(tokens) if brackets_match(&tokens) => Ok(tokens),
        _ => Err(parse_error(file)),
    }
}

/// `None` if a literal or a comment never ends.
fn split(source: &str, file: Arc<Path>) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut gaps = Vec::new();
    let mut line = 1;
    let mut rest = source;
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(piece_length(rest)?);
        let text = piece.to_owned();
        if piece.starts_with(char::is_whitespace) {
            gaps.push(Gap::Space(text));
        } else if piece.starts_with("//") || piece.starts_with("/*") {
            gaps.push(Gap::Comment(text));
        } else {
            let before = std::mem::take(&mut gaps);
            tokens.push(Token { before, text, file: file.clone(), line });
        }
        line += piece.matches('\n').count();
        rest = after;
    }
    tokens.push(Token { before: gaps, text: String::new(), file, line });
    Some(tokens)
}

fn brackets_match(tokens: &[Token]) -> bool {
    let mut awaited = Vec::new();
    for token in tokens {
        match token.text.as_str() {
            "(" => awaited.push(")"),
            "[" => awaited.push("]"),
            "{" => awaited.push("}"),
            closing @ (")" | "]" | "}") => {
                let innermost = awaited.pop();
                if innermost != Some(closing) {
                    return false;
                }
            }
            _ => {}
        }
    }
    awaited.is_empty()
}

/// The fault in rustc's words, as rustc can tell by the indentation which bracket is missing.
fn parse_error(file: &Path) -> Error {
    // With this flag, rustc only parses.
    let run = Command::new("rustc").arg("--print=crate-name").arg(file).output();
    let messages = run.map(|run| run.stderr).unwrap_or_default();
    let messages = String::from_utf8_lossy(&messages);
    format!("{} does not parse\n{}", file.display(), messages.trim()).into()
}

pub fn is_word_letter(letter: char) -> bool {
    if letter.is_ascii() {
        letter.is_ascii_alphanumeric() || letter == '_'
    } else {
        !letter.is_whitespace()
    }
}

/// The bytes of the token or the gap that starts `text`. `None` if it never ends.
fn piece_length(text: &str) -> Option<usize> {
    let word_end = end_of_run(text, 0, is_word_letter);
    let hashes_end = end_of_run(text, word_end, |letter| letter == '#');
    // A raw string ends at a quote with as many `#` after it as stood before its first quote.
    if matches!(&text[..word_end], "r" | "br" | "cr") && text[hashes_end..].starts_with('"') {
        let closing = format!("\"{}", &text[word_end..hashes_end]);
        let content_start = hashes_end + 1;
        let content_length = text[content_start..].find(&closing)?;
        return Some(content_start + content_length + closing.len());
    }
    let mut letters = text.chars();
    let first_three: [char; 3] = std::array::from_fn(|_| letters.next().unwrap_or(' '));
    match first_three {
        // A raw name, such as `r#match`.
        ['r', '#', _] => Some(end_of_run(text, 2, is_word_letter)),
        [first, ..] if is_word_letter(first) => Some(word_end),
        [first, ..] if first.is_whitespace() => Some(end_of_run(text, 0, char::is_whitespace)),
        ['/', '/', _] => Some(end_of_run(text, 0, |letter| letter != '\n')),
        ['/', '*', _] => block_comment_length(text.as_bytes()),
        // A string, or a character such as `'\n'` or `'a'`.
        ['"', ..] | ['\'', '\\', _] | ['\'', _, '\''] => quoted_length(text.as_bytes()),
        // A lifetime or a label.
        ['\'', ..] => Some(end_of_run(text, 1, is_word_letter)),
        [':', ':', _] => Some(2),
        _ => Some(1),
    }
}

/// Where the letters from `start` that all satisfy `belongs` end.
fn end_of_run(text: &str, start: usize, belongs: fn(char) -> bool) -> usize {
    text.len() - text[start..].trim_start_matches(belongs).len()
}

/// The bytes of the string or the character that starts `text`, with both its quotes.
fn quoted_length(text: &[u8]) -> Option<usize> {
    let quote = text[0];
    let mut at = 1;
    while *text.get(at)? != quote {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn block_comment_length(text: &[u8]) -> Option<usize> {
    let mut at = 2;
    let mut depth = 1;
    while depth > 0 {
        match text.get(at..at + 2)? {
            b"/*" => {
                depth += 1;
                at += 2;
            }
            b"*/" => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    Some(at)
}
