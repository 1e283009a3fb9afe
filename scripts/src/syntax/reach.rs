//! Decides by words alone which parts of a program the rest can lead to. In doubt, a part stays.

use super::items::is_macro_call;
use super::lexer::{is_word_letter, Token};
use std::collections::HashSet;

pub struct Part<'a> {
    /// It is needed once needed code holds one of these words. With none, it is always needed.
    pub names: Vec<&'a str>,
    pub code: &'a [Token],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Names {
    OfAnything,
    /// Then `vec![]` is no mention of `vec`.
    OfFunctions,
}

/// For each part, whether it is needed.
pub fn needed(parts: &[Part], names: Names) -> Vec<bool> {
    let (mut needed, mut mentioned) = (vec![false; parts.len()], HashSet::new());
    loop {
        // Text that is not ASCII has several spellings, which rustc takes for one name.
        let is_named = |name: &&str| !name.is_ascii() || mentioned.contains(name);
        let is_reached = |part: &Part| part.names.is_empty() || part.names.iter().any(is_named);
        let Some(at) = (0..parts.len()).find(|&at| !needed[at] && is_reached(&parts[at])) else {
            return needed;
        };
        needed[at] = true;
        let code = parts[at].code;
        for (at, token) in code.iter().enumerate() {
            let counts = names == Names::OfAnything || !is_macro_call(code, at);
            mentioned.extend(words(token).chain(counts.then(|| token.name())));
        }
    }
}

// The names that a token stands for without being them, as a format string's captures.
fn words(token: &Token) -> impl Iterator<Item = &str> {
    let captures = token.text.split(['{', ':', '.']).skip(1);
    let captures = captures.filter_map(|rest| rest.split(|letter| !is_word_letter(letter)).next());
    // `write!` calls a method that the code does not spell.
    let implied = matches!(token.name(), "write" | "writeln").then_some("write_fmt");
    captures.chain(implied)
}
