//! Decides by words alone which parts of a program the rest can lead to. In doubt, a part stays.

use super::imports::imports;
use super::items::{is_macro_call, item, places, text_before};
use super::lexer::{is_word_letter, Token};
use std::collections::HashSet;

pub struct Part {
    /// It is needed once the needed parts hold a word of each list.
    pub needs: Vec<Vec<Word>>,
    pub holds: Vec<Word>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Word {
    /// A module's name, and a word anywhere in it.
    Within(String, String),
    /// One after `.` or `::`, which is how code names a method, or an item of another module.
    Qualified(String),
}

/// For each part, whether it is needed.
pub fn needed<'a>(parts: impl Iterator<Item = &'a Part> + Clone) -> Vec<bool> {
    let mut seen = HashSet::new();
    loop {
        // Text that is not ASCII has several spellings, which rustc takes for one name.
        let is_seen = |word @ (Word::Within(_, name) | Word::Qualified(name)): &Word| {
            !name.is_ascii() || seen.contains(word)
        };
        let is_needed = |part: &&Part| part.needs.iter().all(|any| any.iter().any(is_seen));
        let now = HashSet::from_iter(parts.clone().filter(is_needed).flat_map(|it| &it.holds));
        if now.len() == seen.len() {
            return parts.map(|part| is_needed(&part)).collect();
        }
        seen = now;
    }
}

/// Those in a piece of `module`. If that `is_loose`, a glob or a macro may qualify any of them.
pub fn words(code: &[Token], module: &str, is_loose: bool) -> Vec<Word> {
    let trees = places(code, "use").into_iter().map(|at| &code[at + 1..item(code, at).span.end]);
    let paths = Vec::from_iter(trees.flat_map(imports).map(|import| import.path));
    let mut words = Vec::new();
    for code in paths.iter().map(Vec::as_slice).chain([code]) {
        for (at, token) in code.iter().enumerate() {
            let before = [2, 1, 0].map(|back| text_before(code, at.saturating_sub(back)));
            // Neither `shared::tour` nor `vec![]` names the function of that name.
            let is_snippet = before[0] != "::" && before[1..] == ["shared", "::"];
            let is_item = !is_snippet && !is_macro_call(code, at);
            let is_qualified = is_item && (is_loose || matches!(before[2], "." | "::"));
            for name in implied(token).chain([token.name()]) {
                words.push(Word::Within(module.into(), name.into()));
                let is_qualified = is_qualified || name == "write_fmt";
                words.extend(is_qualified.then(|| Word::Qualified(name.into())));
            }
        }
    }
    words
}

// The names that a token stands for without being them, as a format string's captures.
fn implied(token: &Token) -> impl Iterator<Item = &str> {
    let fields = token.text.split('{').skip(1).flat_map(|rest| rest.split('}').next());
    let words = fields.flat_map(|field| field.split(|letter| !is_word_letter(letter)));
    let captures = words.map(|word| word.trim_start_matches('0'));
    // `write!` calls a method that the code does not spell.
    captures.chain(matches!(token.name(), "write" | "writeln").then_some("write_fmt"))
}
