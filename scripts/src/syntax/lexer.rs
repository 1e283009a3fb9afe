//! Splits Rust source into tokens. A literal is one token, so nothing looks inside it.

use crate::basics::{Error, Result};
use std::path::Path;
use std::sync::Arc;

/// What lies between two tokens.
#[derive(Clone)]
pub enum Gap {
    Space(String),
    Comment(String),
}

/// A word, a literal, `::` or one other character. A file ends with an empty token.
#[derive(Clone)]
pub struct Token {
    pub before: Vec<Gap>,
    pub text: String,
    pub(super) file: Arc<Path>,
    pub(super) line: usize,
}

impl Token {
    pub fn is_word(&self) -> bool {
        !self.text.is_empty() && self.name().chars().all(is_word_letter)
    }

    pub fn name(&self) -> &str {
        self.text.strip_prefix("r#").unwrap_or(&self.text)
    }

    pub fn refuse(&self, cause: &str) -> Error {
        self.remark(cause).into()
    }

    pub fn remark(&self, text: &str) -> String {
        format!("{}:{}: {text}", self.file.display(), self.line)
    }

    /// Tokens of our own, to stand near this one.
    pub fn beside(&self, code: &str) -> Result<Vec<Self>> {
        let mut tokens = lex(code, &self.file)?;
        tokens.pop();
        Ok(tokens.into_iter().map(|token| Self { line: self.line, ..token }).collect())
    }
}

pub fn lex(source: &str, file: &Path) -> Result<Vec<Token>> {
    // rustc does the same before it reads a token, so this changes no literal.
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut next = Token { before: Vec::new(), text: String::new(), file: file.into(), line: 1 };
    let (mut rest, mut tokens, mut open) = (source.as_str(), Vec::new(), Vec::new());
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(piece_length(rest).ok_or_else(|| rustcs_error(file))?);
        if piece.starts_with(char::is_whitespace) {
            next.before.push(Gap::Space(piece.to_owned()));
        } else if piece.starts_with("//") || piece.starts_with("/*") {
            next.before.push(Gap::Comment(piece.to_owned()));
        } else {
            if let Some(kind) = ["(", "[", "{"].iter().position(|&opening| opening == piece) {
                open.push([")", "]", "}"][kind]);
            } else if matches!(piece, ")" | "]" | "}") && open.pop() != Some(piece) {
                return Err(rustcs_error(file));
            }
            let before = std::mem::take(&mut next.before);
            tokens.push(Token { before, text: piece.to_owned(), ..next.clone() });
        }
        next.line += piece.matches('\n').count();
        rest = after;
    }
    tokens.push(next);
    open.is_empty().then_some(tokens).ok_or_else(|| rustcs_error(file))
}

// rustc goes by indentation to find the bracket that is missing. With this flag it only parses.
fn rustcs_error(file: &Path) -> Error {
    let run = std::process::Command::new("rustc").arg("--print=crate-name").arg(file).output();
    let messages = String::from_utf8(run.map(|run| run.stderr).unwrap_or_default());
    format!("{} does not parse\n{}", file.display(), messages.unwrap_or_default().trim()).into()
}

pub fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || letter == '_'
        || !(letter.is_ascii() || letter.is_whitespace())
}

fn piece_length(rest: &str) -> Option<usize> {
    let run = |from: usize, goes_on: fn(char) -> bool| {
        rest.len() - rest[from..].trim_start_matches(goes_on).len()
    };
    let word = run(0, is_word_letter);
    let hashes = run(word, |letter| letter == '#');
    let is_raw = matches!(&rest[..word], "r" | "br" | "cr") && rest[hashes..].starts_with('"');
    let mut letters = rest.chars();
    match [(); 3].map(|()| letters.next().unwrap_or(' ')) {
        _ if is_raw => {
            let closing = format!("\"{}", &rest[word..hashes]);
            Some(hashes + 1 + rest[hashes + 1..].find(&closing)? + closing.len())
        }
        ['r', '#', _] => Some(run(2, is_word_letter)),
        _ if word > 0 => Some(word),
        ['/', '/', _] => Some(run(0, |letter| letter != '\n')),
        ['/', '*', _] => block_comment_length(rest.as_bytes()),
        ['"', ..] | ['\'', '\\', _] | ['\'', _, '\''] => quoted_length(rest.as_bytes()),
        ['\'', ..] => Some(run(1, is_word_letter)),
        [':', ':', _] => Some(2),
        _ => Some(run(0, char::is_whitespace).max(1)),
    }
}

fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *text.get(at)? != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn block_comment_length(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        (at, depth) = match text.get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}
