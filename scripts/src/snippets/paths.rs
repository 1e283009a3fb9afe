//! Finds the names that code takes from the root of the crate `shared`, and redirects such paths.

use crate::basics::Result;
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{list_parts, modules_around, places, reads, text, text_before};

const IMPORT_OF_THE_CRATE: &str =
    "can't bundle an import of the crate itself: write `use shared::NAME` for each snippet";

/// A word that names something at the root of `shared`.
pub enum Reference {
    /// A path goes through it, so it must be a snippet.
    Module(Token),
    /// A path ends in it, so it must be a snippet or a macro, and may be both.
    Certain(Token),
    /// After `use shared::*` or `use shared as s`, any word that starts a path may be a snippet.
    Possible(Token),
}

impl Reference {
    pub fn word(&self) -> &Token {
        match self {
            Self::Module(word) | Self::Certain(word) | Self::Possible(word) => word,
        }
    }
}

/// A solution reaches the root as `shared`.
pub fn from_solution(tokens: &[Token]) -> Result<Vec<Reference>> {
    let mut references = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if token.name() != "shared" {
            continue;
        }
        let path_start = if is_global(tokens, at) { at - 1 } else { at };
        match (text_before(tokens, path_start), text(tokens, at + 1)) {
            // This is an item of another module, or a macro's parameter.
            ("::" | "$", _) => {}
            ("mod", _) => {
                return Err(token.error("the bundle needs the name `shared` for the snippets"));
            }
            // `extern crate shared` and `use shared;`
            ("crate", _) | ("use", ";") => return Err(token.error(IMPORT_OF_THE_CRATE)),
            ("use", _) | (_, "::") => references.extend(after_root(tokens, at)?),
            _ => {}
        }
    }
    Ok(references)
}

/// A snippet reaches the root as `crate`, or by more `super`s than it has modules around the path.
pub fn from_snippet(tokens: &[Token]) -> Result<Vec<Reference>> {
    let mut references = Vec::new();
    let starts_a_path = |at: &usize| text_before(tokens, *at) != "::";
    for root in places(tokens, "crate ::").into_iter().filter(starts_a_path) {
        references.extend(after_root(tokens, root)?);
    }
    for first in places(tokens, "super ::").into_iter().filter(starts_a_path) {
        let mut last = first;
        let mut count = 1;
        while reads(tokens, last + 2, "super ::") {
            last += 2;
            count += 1;
        }
        if count > modules_around(tokens, first).len() {
            references.extend(after_root(tokens, last)?);
        }
    }
    Ok(references)
}

/// `::shared` can only be a crate, so it becomes a path to the bundle's module.
pub fn redirect_global(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        if tokens[at].name() == "shared" && is_global(tokens, at) {
            tokens[at - 1].text.insert_str(0, "crate");
        }
    }
}

/// Whether the word at `at` follows a `::` that starts its path.
fn is_global(tokens: &[Token], at: usize) -> bool {
    if text_before(tokens, at) != "::" {
        return false;
    }
    let colons = at - 1;
    // A space tells `use ::shared` from `module::shared`, as a word stands before both.
    if colons == 0 || !tokens[colons].before.is_empty() {
        return true;
    }
    let previous = &tokens[colons - 1];
    !previous.is_word() && previous.text != ">"
}

/// What a path or a `use` names after the word at `root`, which stands for the root of `shared`.
fn after_root(tokens: &[Token], root: usize) -> Result<Vec<Reference>> {
    if text(tokens, root + 1) == "as" {
        return Ok(possible_references(tokens));
    }
    let mut references = Vec::new();
    let mut branches = vec![root + 2];
    while let Some(at) = branches.pop() {
        let is_word = tokens.get(at).is_some_and(Token::is_word);
        match (text(tokens, at), text(tokens, at + 1)) {
            ("{", _) => branches.extend(list_parts(tokens, at)),
            // `shared::<T>` calls a function of the solution's own.
            ("<", _) => {}
            ("*", _) | ("self", "as") => references.extend(possible_references(tokens)),
            ("self", _) => return Err(tokens[at].error(IMPORT_OF_THE_CRATE)),
            (_, "::") if is_word => references.push(Reference::Module(tokens[at].clone())),
            _ if is_word => references.push(Reference::Certain(tokens[at].clone())),
            _ => {
                return Err(tokens[root].error("can't tell which snippet this path means: name it"))
            }
        }
    }
    Ok(references)
}

/// Each word of a `use`, and each that stands before `::` or `!`.
fn possible_references(tokens: &[Token]) -> Vec<Reference> {
    let mut references = Vec::new();
    let mut is_in_a_use = false;
    for (at, token) in tokens.iter().enumerate() {
        match token.text.as_str() {
            "use" => is_in_a_use = true,
            ";" => is_in_a_use = false,
            _ if is_in_a_use || matches!(text(tokens, at + 1), "::" | "!") => {
                references.push(Reference::Possible(token.clone()));
            }
            _ => {}
        }
    }
    references
}
