//! Finds groups, items and modules in a list of tokens whose brackets match.

use super::lexer::{Gap, Token};
use std::ops::Range;

/// The token's text, and an empty one outside the list.
pub fn text(tokens: &[Token], at: usize) -> &str {
    tokens.get(at).map_or("", |token| &token.text)
}

pub fn text_before(tokens: &[Token], at: usize) -> &str {
    text(tokens, at.wrapping_sub(1))
}

/// Whether the tokens from `at` are those in `pattern`, which spaces separate.
pub fn reads(tokens: &[Token], at: usize, pattern: &str) -> bool {
    pattern.split(' ').enumerate().all(|(offset, word)| text(tokens, at + offset) == word)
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
        if depth <= 0 {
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

pub struct Item {
    /// From its first attribute to its end.
    pub span: Range<usize>,
    /// Where `fn`, `use`, `struct` or the like stands.
    pub keyword: usize,
    /// Whether it has `#[cfg(test)]` or `#[test]`.
    pub is_test: bool,
}

pub fn item(tokens: &[Token], start: usize) -> Item {
    let (mut at, mut is_test) = (start, false);
    while reads(tokens, at, "# [") {
        is_test |= reads(tokens, at, "# [ cfg ( test ) ]") || reads(tokens, at, "# [ test ]");
        at = skip(tokens, at + 1);
    }
    if text(tokens, at) == "pub" {
        at = if text(tokens, at + 1) == "(" { skip(tokens, at + 1) } else { at + 1 };
    }
    while matches!(text(tokens, at + 1), "fn" | "impl" | "trait" | "unsafe" | "extern") {
        at += 1;
    }
    let keyword = at;
    let ends_in_block = !matches!(text(tokens, at), "use" | "const" | "static" | "type" | "let");
    while !matches!(text(tokens, at), "" | "}" | ")" | "]") {
        let first = text(tokens, at);
        at = skip(tokens, at);
        // A block before `>` or `,` is a const argument.
        if first == ";" || (first == "{" && ends_in_block && !matches!(text(tokens, at), ">" | ","))
        {
            break;
        }
    }
    Item { span: start..at, keyword, is_test }
}

pub fn top_level(tokens: &[Token]) -> Vec<Item> {
    let (mut items, mut at) = (Vec::new(), skip_inner_attributes(tokens, 0));
    while !text(tokens, at).is_empty() {
        let next = item(tokens, at);
        at = next.span.end;
        items.push(next);
    }
    items
}

/// What stands between the braces of each `mod name { }`, outer modules first.
pub fn module_bodies(tokens: &[Token]) -> Vec<Range<usize>> {
    let is_module = |&at: &usize| text(tokens, at) == "mod" && text(tokens, at + 2) == "{";
    (0..tokens.len()).filter(is_module).map(|at| at + 3..skip(tokens, at + 2) - 1).collect()
}

/// Takes out an item and its comment. Comments above a blank line are not its own, and stay.
pub fn remove(tokens: &mut Vec<Token>, span: Range<usize>) {
    let line_breaks =
        |gap: &Gap| if let Gap::Space(space) = gap { space.matches('\n').count() } else { 0 };
    let mut kept = std::mem::take(&mut tokens[span.start].before);
    let blank_line = kept.iter().rposition(|gap| line_breaks(gap) > 1);
    kept.truncate(blank_line.unwrap_or(0));
    let after = &mut tokens[span.end].before;
    if blank_line.is_some() && after.first().map_or(0, line_breaks) < 2 {
        kept.push(Gap::Space("\n".to_owned()));
    }
    after.splice(..0, kept);
    tokens.drain(span);
}
