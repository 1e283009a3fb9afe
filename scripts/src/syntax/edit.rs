//! Changes a list of tokens, and keeps each comment with the code that it is about.

use super::lexer::{Gap, Token};
use crate::basics::Result;
use std::ops::Range;

/// Puts `code` before the token at `at` and its comments.
pub fn insert(tokens: &mut Vec<Token>, at: usize, code: &str) -> Result<()> {
    let new = tokens[at].lex_beside(code)?;
    tokens.splice(at..at, new);
    Ok(())
}

/// Puts `code` in the place of `span`, under its comments. With no code, it removes the span.
pub fn replace(tokens: &mut Vec<Token>, span: Range<usize>, code: &str) -> Result<()> {
    if code.is_empty() {
        remove(tokens, span);
        return Ok(());
    }
    let mut new = tokens[span.start].lex_beside(code)?;
    new[0].before = std::mem::take(&mut tokens[span.start].before);
    tokens.splice(span, new);
    Ok(())
}

/// Takes out an item and its comment. Comments above a blank line are not its own, and stay.
pub fn remove(tokens: &mut Vec<Token>, span: Range<usize>) {
    let mut gaps = std::mem::take(&mut tokens[span.start].before);
    if let Some(blank_line) = gaps.iter().rposition(Gap::has_blank_line) {
        gaps.truncate(blank_line);
        let next = &mut tokens[span.end];
        if !next.before.first().is_some_and(Gap::has_blank_line) {
            gaps.push(Gap::Space("\n".to_owned()));
        }
        next.before.splice(..0, gaps);
    }
    tokens.drain(span);
}
