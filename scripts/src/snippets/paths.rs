//! Finds the names that code takes from the root of the crate `shared`, and redirects such paths.

use crate::basics::Result;
use crate::syntax::items::{self, reads, text, text_before};
use crate::syntax::lexer::Token;

const NEEDLESS_IMPORT: &str =
    "can't bundle an import of the crate itself: write `use shared::NAME` for each snippet";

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
        let (Self::Module(word) | Self::Certain(word) | Self::Possible(word)) = self;
        word
    }
}

pub fn from_solution(tokens: &[Token]) -> Result<Vec<Reference>> {
    let mut references = Vec::new();
    for at in (0..tokens.len()).filter(|&at| tokens[at].name() == "shared") {
        let before = text_before(tokens, if is_global(tokens, at) { at - 1 } else { at });
        match (before, text(tokens, at + 1)) {
            ("::" | "$", _) => {}
            ("mod", _) => {
                Err(tokens[at].refuse("the bundle needs the name `shared` for the snippets"))?
            }
            ("crate", _) | ("use", ";") => Err(tokens[at].refuse(NEEDLESS_IMPORT))?,
            ("use", _) | (_, "::") => follow(tokens, at, &mut references)?,
            _ => {}
        }
    }
    Ok(references)
}

pub fn from_snippet(tokens: &[Token]) -> Result<Vec<Reference>> {
    let (mut references, bodies) = (Vec::new(), items::module_bodies(tokens));
    for at in (0..tokens.len()).filter(|&at| text_before(tokens, at) != "::") {
        let supers =
            (at..tokens.len()).step_by(2).take_while(|&at| reads(tokens, at, "super ::")).count();
        if reads(tokens, at, "crate ::") {
            follow(tokens, at, &mut references)?;
        } else if supers > 0 && supers > bodies.iter().filter(|body| body.contains(&at)).count() {
            follow(tokens, at + 2 * (supers - 1), &mut references)?;
        }
    }
    Ok(references)
}

/// `::shared` can only be a crate, so it becomes a path to the module.
pub fn redirect_global(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        if tokens[at].name() == "shared" && is_global(tokens, at) {
            tokens[at - 1].text.insert_str(0, "crate");
        }
    }
}

// Whether the word at `at` follows a `::` that starts the path.
fn is_global(tokens: &[Token], at: usize) -> bool {
    let continues_path = || {
        let last = at.checked_sub(2).map(|at| &tokens[at]);
        tokens[at - 1].before.is_empty()
            && last.is_some_and(|last| last.is_word() || last.text == ">")
    };
    text_before(tokens, at) == "::" && !continues_path()
}

// `root` stands for the crate's root, as `shared`, `crate` or `super`.
fn follow(tokens: &[Token], root: usize, references: &mut Vec<Reference>) -> Result<()> {
    let mut starts = vec![root + 2];
    while let Some(at) = starts.pop() {
        match text(tokens, at) {
            "{" => {
                let branches = items::siblings(tokens, at + 1);
                starts.extend(branches.filter(|&at| matches!(text_before(tokens, at), "{" | ",")));
            }
            "<" => {}
            "self" if text(tokens, at + 1) != "as" => Err(tokens[at].refuse(NEEDLESS_IMPORT))?,
            word if word == "*" || word == "self" || text(tokens, root + 1) == "as" => {
                references.extend(path_words(tokens).map(|word| Reference::Possible(word.clone())));
            }
            _ if tokens.get(at).is_some_and(Token::is_word) => {
                let goes_on = text(tokens, at + 1) == "::";
                let kind = if goes_on { Reference::Module } else { Reference::Certain };
                references.push(kind(tokens[at].clone()))
            }
            _ => Err(tokens[root].refuse("can't tell which snippet this path means: name it"))?,
        }
    }
    Ok(())
}

fn path_words(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    let mut in_import = false;
    tokens.windows(2).filter_map(move |pair| {
        in_import = (in_import || pair[0].text == "use") && pair[0].text != ";";
        (in_import || pair[1].text == "::" || pair[1].text == "!").then_some(&pair[0])
    })
}
