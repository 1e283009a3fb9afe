//! Reads a source file as one list of tokens: without its tests, and with its modules' files.

use super::items::{self, reads, skip, text, text_before, Item};
use super::lexer::{lex, Gap, Token};
use super::macros;
use crate::basics::{files, Result};
use std::path::Path;

/// Anything else under `#[cfg(test)]`, such as a field, keeps the attribute and stays out by that.
const REMOVABLE: &str =
    "const enum extern fn impl let macro_rules mod static struct trait type use";

/// The file alone. Its `mod name;` lines stay as they are.
pub fn shallow(file: &Path) -> Result<Vec<Token>> {
    let mut tokens = lex(&files::at(file, std::fs::read_to_string(file))?, file)?;
    macros::spell_out_doc_comments(&mut tokens)?;
    macros::spell_out_inner_macros(&mut tokens)?;
    let mut at = 0;
    while at < tokens.len() {
        let item = reads(&tokens, at, "# [").then(|| items::item(&tokens, at));
        match item.filter(|item| item.is_test && REMOVABLE.split(' ').any(|it| it == item.kind())) {
            Some(Item { span, .. }) => items::remove(&mut tokens, span),
            None => at = step(&tokens, at),
        }
    }
    Ok(tokens)
}

/// `folder` is where the files of its modules lie.
pub fn deep(file: &Path, folder: &Path) -> Result<Vec<Token>> {
    let mut tokens = shallow(file)?;
    let mut at = 0;
    while at < tokens.len() {
        if reads(&tokens, at, "# [ path =") {
            let end = items::item(&tokens, at).span.end;
            if !items::is_left_off(&tokens, end - 1, None) {
                Err(tokens[at].refuse("can't follow #[path]: let the module's name find its file"))?;
            }
            at = end;
        } else if text(&tokens, at) == "mod" && text(&tokens, at + 2) == ";" {
            let mut parent = folder.to_owned();
            let around = items::module_bodies(&tokens).into_iter().filter(|it| it.contains(&at));
            parent.extend(around.map(|body| tokens[body.start - 2].name()));
            let mut body = match module(&parent, &tokens[at + 1]) {
                // The compiler will say so if the judge needs it.
                Err(_) if items::is_left_off(&tokens, at, None) => {
                    at += 1;
                    continue;
                }
                body => body?,
            };
            let mut braces = tokens[at].beside(" {\n}")?;
            // The empty last token may hold a line comment, which the line break ends.
            braces[1].before.splice(..0, body.pop().map(|end| end.before).unwrap_or_default());
            if let Some(first) = body.first_mut() {
                first.before.insert(0, Gap::Space("\n".to_owned()));
            }
            braces.splice(1..1, body);
            tokens.splice(at + 2..at + 3, braces);
            at = skip(&tokens, at + 2);
        } else {
            at = step(&tokens, at);
        }
    }
    Ok(tokens)
}

pub fn module(parent: &Path, name: &Token) -> Result<Vec<Token>> {
    let files = [format!("{}.rs", name.name()), format!("{}/mod.rs", name.name())];
    let found = files.iter().map(|file| parent.join(file)).find(|path| path.is_file());
    let missing = || name.refuse(&format!("found neither {} nor {}", files[0], files[1]));
    deep(&found.ok_or_else(missing)?, &parent.join(name.name()))
}

// What a macro holds need not be Rust, so no item is looked for there.
fn step(tokens: &[Token], at: usize) -> usize {
    let in_macro =
        text_before(tokens, at) == "!" || reads(tokens, at.saturating_sub(3), "macro_rules !");
    if in_macro {
        skip(tokens, at)
    } else {
        at + 1
    }
}
