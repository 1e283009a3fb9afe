//! Spells out what macros leave unsaid, so that bundling can neither drop nor miss it.

use super::edit;
use super::items::Item;
use super::lexer::{Gap, Token};
use super::tokens::{is_macro_call, places, skip, text, text_before};
use crate::basics::Result;

/// Turns each doc comment among a macro's arguments into `#[doc = "..."]`, as the macro sees it.
pub fn spell_out_doc_comments(tokens: &mut Vec<Token>) -> Result<()> {
    // The tokens between the brackets of the latest call, which grow with each attribute.
    let mut arguments = 0..0;
    let mut at = 0;
    while at < tokens.len() {
        if arguments.contains(&at) {
            let added = spell_out_first_doc_comment(tokens, at)?;
            arguments.end += added;
        } else if is_macro_call(tokens, at) {
            arguments = at + 3..skip(tokens, at + 2);
        }
        at += 1;
    }
    Ok(())
}

/// Turns the first doc comment before the token at `at` into an attribute. Returns how many tokens
/// it added.
fn spell_out_first_doc_comment(tokens: &mut Vec<Token>, at: usize) -> Result<usize> {
    let mut gaps = tokens[at].before.iter().enumerate();
    let Some((place, code)) = gaps.find_map(|(place, gap)| Some((place, as_attribute(gap)?)))
    else {
        return Ok(0);
    };
    let mut attribute = tokens[at].lex_beside(&code)?;
    tokens[at].before.remove(place);
    // What stood before the comment now stands before the attribute.
    attribute[0].before = tokens[at].before.drain(..place).collect();
    let added = attribute.len();
    tokens.splice(at..at, attribute);
    Ok(added)
}

/// The attribute that the gap stands for, if it is a doc comment.
fn as_attribute(gap: &Gap) -> Option<String> {
    let (opening, rest) = gap.text().split_at_checked(3)?;
    let start = match opening {
        "//!" | "/*!" => "#!",
        "///" if !rest.starts_with('/') => "#",
        "/**" if !rest.starts_with(['*', '/']) => "#",
        _ => return None,
    };
    let doc = if opening.starts_with("/*") { rest.strip_suffix("*/")? } else { rest };
    Some(format!("{start}[doc = {doc:?}]"))
}

/// Replaces `local_inner_macros` with what it means: `$crate::` before each macro that the exported
/// macro calls.
pub fn spell_out_inner_macros(tokens: &mut Vec<Token>) -> Result<()> {
    let attributes = places(tokens, "# [ macro_export ( local_inner_macros ) ]");
    for attribute in attributes.into_iter().rev() {
        let definition = Item::at(tokens, attribute);
        // The rules follow the three tokens `macro_rules ! name`.
        let rules = definition.keyword + 3..definition.span.end;
        for at in rules.rev() {
            if is_macro_call(tokens, at) && !matches!(text_before(tokens, at), "::" | "$") {
                let path = format!("$crate::{}", text(tokens, at));
                edit::replace(tokens, at..at + 1, &path)?;
            }
        }
        // These are `( local_inner_macros )`, which follow `# [ macro_export`.
        let parentheses = attribute + 3..attribute + 6;
        tokens.drain(parentheses);
    }
    Ok(())
}
