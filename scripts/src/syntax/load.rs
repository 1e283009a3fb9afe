//! Reads a source file as one list of tokens: without its tests, and with its modules' files.

use super::items::{self, Item};
use super::lexer::{lex, Gap, Token};
use super::tokens::{follows, modules_around, reads, skip, text, text_before};
use super::{edit, macros};
use crate::basics::{files, Result};
use std::path::Path;

/// Anything else under `#[cfg(test)]`, such as a field, keeps the attribute and stays out by that.
const REMOVABLE_KINDS: &str =
    "const enum extern fn impl let macro_rules mod static struct trait type use";

/// The file alone. Its `mod name;` lines stay as they are.
pub fn without_modules(file: &Path) -> Result<Vec<Token>> {
    let mut tokens = lex(&files::read_text(file)?, file)?;
    macros::spell_out_doc_comments(&mut tokens)?;
    macros::spell_out_inner_macros(&mut tokens)?;
    remove_tests(&mut tokens);
    Ok(tokens)
}

/// The file, with each `mod name;` as `mod name { ... }`. Those modules' files lie in `folder`.
pub fn with_modules(file: &Path, folder: &Path) -> Result<Vec<Token>> {
    let mut tokens = without_modules(file)?;
    let mut at = 0;
    while at < tokens.len() {
        // A module with a `#[path]` may stay as it is under a `#[cfg]`, which may leave it off.
        if reads(&tokens, at, "# [ path =") {
            let end = Item::at(&tokens, at).span.end;
            if !items::is_conditional(&tokens, end - 1) {
                let cause = "can't follow #[path]: let the module's name find its file";
                return Err(tokens[at].error(cause));
            }
            at = end;
        } else if text(&tokens, at) == "mod" && text(&tokens, at + 2) == ";" {
            inline_module(&mut tokens, at, folder)?;
            at = skip(&tokens, at + 2);
        } else {
            at = next_outside_macros(&tokens, at);
        }
    }
    Ok(tokens)
}

/// The module `name` of the folder `parent`, with its own modules.
pub fn module(parent: &Path, name: &Token) -> Result<Vec<Token>> {
    let own_file = format!("{}.rs", name.name());
    let file_in_folder = format!("{}/mod.rs", name.name());
    for file in [parent.join(&own_file), parent.join(&file_in_folder)] {
        if file.is_file() {
            return with_modules(&file, &parent.join(name.name()));
        }
    }
    Err(name.error(&format!("found neither {own_file} nor {file_in_folder}")))
}

fn remove_tests(tokens: &mut Vec<Token>) {
    let mut at = 0;
    while at < tokens.len() {
        if reads(tokens, at, "# [") {
            let item = Item::at(tokens, at);
            if item.is_test() && REMOVABLE_KINDS.split(' ').any(|kind| kind == item.kind()) {
                edit::remove(tokens, item.span);
                continue;
            }
        }
        at = next_outside_macros(tokens, at);
    }
}

/// Replaces the `;` of the `mod name;` at `keyword` with the module's file, in braces.
fn inline_module(tokens: &mut Vec<Token>, keyword: usize, folder: &Path) -> Result<()> {
    let mut parent = folder.to_owned();
    for outer in modules_around(tokens, keyword) {
        parent.push(tokens[outer.name].name());
    }
    let body = match module(&parent, &tokens[keyword + 1]) {
        Ok(body) => body,
        // The compiler will say so if the judge needs this module.
        Err(_) if items::is_conditional(tokens, keyword) => return Ok(()),
        Err(error) => return Err(error),
    };
    let block = in_braces(body, &tokens[keyword])?;
    let semicolon = keyword + 2;
    tokens.splice(semicolon..=semicolon, block);
    Ok(())
}

/// The tokens of a whole file between two braces, which count as standing on the line of `beside`.
fn in_braces(mut body: Vec<Token>, beside: &Token) -> Result<Vec<Token>> {
    let mut block = beside.lex_beside(" {\n}")?;
    let closing_brace = 1;
    if let Some(end_of_file) = body.pop() {
        // The file's last gaps may end in a line comment, so they go before the brace's line break.
        block[closing_brace].before.splice(..0, end_of_file.before);
    }
    if let Some(first) = body.first_mut() {
        first.before.insert(0, Gap::Space("\n".to_owned()));
    }
    block.splice(closing_brace..closing_brace, body);
    Ok(block)
}

/// The next place at which to look for an item. What a macro holds need not be Rust.
fn next_outside_macros(tokens: &[Token], at: usize) -> usize {
    let opens_arguments = text_before(tokens, at) == "!";
    let opens_rules = at > 0 && follows(tokens, at - 1, "macro_rules !");
    if opens_arguments || opens_rules {
        skip(tokens, at)
    } else {
        at + 1
    }
}
