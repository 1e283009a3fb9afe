//! Spells out what macros leave unsaid, so that bundling can neither drop nor miss it.

use super::items::{self, is_macro_call, skip, text, text_before};
use super::lexer::{Gap, Token};
use crate::basics::Result;

/// To a macro, a doc comment is the attribute `#[doc = "..."]`.
pub fn spell_out_doc_comments(tokens: &mut Vec<Token>) -> Result<()> {
    let (mut at, mut arguments) = (0, 0..0);
    while at < tokens.len() {
        if !arguments.contains(&at) && is_macro_call(tokens, at) {
            arguments = at + 3..skip(tokens, at + 2);
        }
        let mut gaps = tokens[at].before.iter().enumerate().filter(|_| arguments.contains(&at));
        if let Some((place, attribute)) =
            gaps.find_map(|(place, gap)| Some((place, as_attribute(gap)?)))
        {
            let mut spelt = tokens[at].beside(&attribute)?;
            spelt[0].before = tokens[at].before.drain(..=place).take(place).collect();
            arguments.end += spelt.len();
            tokens.splice(at..at, spelt);
        }
        at += 1;
    }
    Ok(())
}

fn as_attribute(gap: &Gap) -> Option<String> {
    let Gap::Comment(comment) = gap else { return None };
    let (opening, doc) = comment.split_at_checked(3)?;
    let bang = match opening {
        "//!" | "/*!" => "!",
        "///" if !doc.starts_with('/') => "",
        "/**" if !doc.starts_with(['*', '/']) => "",
        _ => return None,
    };
    let doc = if opening.starts_with("/*") { doc.strip_suffix("*/")? } else { doc };
    Some(format!("#{bang}[doc = {doc:?}]"))
}

/// `local_inner_macros` stands for `$crate::` before each macro that the exported one calls.
pub fn spell_out_inner_macros(tokens: &mut Vec<Token>) -> Result<()> {
    let attributes = items::places(tokens, "# [ macro_export ( local_inner_macros ) ]");
    for attribute in attributes.into_iter().rev() {
        let definition = items::item(tokens, attribute);
        for at in (definition.keyword + 3..definition.span.end).rev() {
            if is_macro_call(tokens, at) && !matches!(text_before(tokens, at), "::" | "$") {
                items::replace(tokens, at..at + 1, &format!("$crate::{}", text(tokens, at)))?;
            }
        }
        tokens.drain(attribute + 3..attribute + 6);
    }
    Ok(())
}
