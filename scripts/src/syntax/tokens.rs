//! Finds patterns, groups and modules in a list of tokens whose brackets match.
//!
//! A pattern is the texts of some tokens with a space between them, such as `# [ cfg (`. A group
//! is a pair of brackets with all that stands between them.

use super::lexer::Token;
use std::ops::Range;

/// The token's text, or an empty one past the end of the list.
pub fn text(tokens: &[Token], at: usize) -> &str {
    tokens.get(at).map_or("", |token| &token.text)
}

/// The text of the token before `at`, or an empty one at the start of the list.
pub fn text_before(tokens: &[Token], at: usize) -> &str {
    at.checked_sub(1).map_or("", |before| text(tokens, before))
}

/// Whether the tokens from `at` on read as `pattern`.
pub fn reads(tokens: &[Token], at: usize, pattern: &str) -> bool {
    // Most places fail this first test, which is much quicker than splitting the pattern.
    pattern.starts_with(text(tokens, at))
        && pattern.split(' ').enumerate().all(|(offset, word)| text(tokens, at + offset) == word)
}

/// Whether the tokens just before `at` read as `pattern`.
pub fn follows(tokens: &[Token], at: usize, pattern: &str) -> bool {
    let length = pattern.split(' ').count();
    at >= length && reads(tokens, at - length, pattern)
}

/// Each place where the tokens read as `pattern`.
pub fn places(tokens: &[Token], pattern: &str) -> Vec<usize> {
    (0..tokens.len()).filter(|&at| reads(tokens, at, pattern)).collect()
}

/// Whether the tokens read as `pattern` anywhere.
pub fn contains(tokens: &[Token], pattern: &str) -> bool {
    (0..tokens.len()).any(|at| reads(tokens, at, pattern))
}

/// Whether a token is `word`, with or without `r#`.
pub fn mentions(tokens: &[Token], word: &str) -> bool {
    tokens.iter().any(|token| token.name() == word)
}

/// The index past the token at `at`, or past the group that it opens.
pub fn skip(tokens: &[Token], mut at: usize) -> usize {
    let mut depth = 0;
    loop {
        match text(tokens, at) {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        at += 1;
        if depth <= 0 || at >= tokens.len() {
            return at;
        }
    }
}

pub fn skip_inner_attributes(tokens: &[Token], mut at: usize) -> usize {
    while reads(tokens, at, "# ! [") {
        at = skip(tokens, at + 2);
    }
    at
}

/// Whether a group or the file ends at `at`.
pub fn is_end(tokens: &[Token], at: usize) -> bool {
    matches!(text(tokens, at), "" | "}" | ")" | "]")
}

/// Where each token or group starts, from `at` to the end of the group or the file that holds it.
pub fn siblings(tokens: &[Token], at: usize) -> impl Iterator<Item = usize> {
    let starts = std::iter::successors(Some(at), |&at| Some(skip(tokens, at)));
    starts.take_while(|&at| !is_end(tokens, at))
}

/// Where each part of a list starts. Its bracket stands at `open`, and commas divide its parts.
pub fn list_parts(tokens: &[Token], open: usize) -> impl Iterator<Item = usize> {
    siblings(tokens, open + 1).filter(move |&at| at == open + 1 || text_before(tokens, at) == ",")
}

/// Whether the token is the name in `name!(...)`, and not a keyword before a negation.
pub fn is_macro_call(tokens: &[Token], at: usize) -> bool {
    text(tokens, at + 1) == "!"
        && matches!(text(tokens, at + 2), "(" | "[" | "{")
        && tokens[at].is_word()
        && !matches!(text(tokens, at), "break" | "if" | "in" | "match" | "mut" | "return" | "while")
}

/// The name of each macro that the code defines, at any depth.
pub fn macro_names(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    places(tokens, "macro_rules !").into_iter().filter_map(|at| tokens.get(at + 2))
}

/// A `mod name { }`, or in a macro a `mod $name { }`.
pub struct InlineModule {
    /// Where its name stands.
    pub name: usize,
    /// What stands between its braces.
    pub body: Range<usize>,
}

/// The modules at any depth, in the order in which they start.
pub fn inline_modules(tokens: &[Token]) -> Vec<InlineModule> {
    let mut modules = Vec::new();
    for keyword in places(tokens, "mod") {
        let name = if text(tokens, keyword + 1) == "$" { keyword + 2 } else { keyword + 1 };
        let open = name + 1;
        if text(tokens, open) == "{" {
            let close = skip(tokens, open) - 1;
            modules.push(InlineModule { name, body: open + 1..close });
        }
    }
    modules
}

/// The modules that hold the token at `at`, from the outermost to the innermost.
pub fn modules_around(tokens: &[Token], at: usize) -> Vec<InlineModule> {
    let mut modules = inline_modules(tokens);
    modules.retain(|module| module.body.contains(&at));
    modules
}
