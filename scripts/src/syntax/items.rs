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

/// Where each token or group starts, from `at` to the end of the group or the file that holds it.
pub fn siblings(tokens: &[Token], at: usize) -> impl Iterator<Item = usize> {
    let starts = std::iter::successors(Some(at), |&at| Some(skip(tokens, at)));
    starts.take_while(|&at| !matches!(text(tokens, at), "" | "}" | ")" | "]"))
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
    /// Whether it exists only in tests.
    pub is_test: bool,
}

pub fn item(tokens: &[Token], start: usize) -> Item {
    let (mut at, mut is_test) = (start, false);
    while reads(tokens, at, "# [") {
        is_test |= reads(tokens, at, "# [ test ]")
            || (reads(tokens, at, "# [ cfg (") && needs_test(tokens, at + 4));
        at = skip(tokens, at + 1);
    }
    if text(tokens, at) == "pub" {
        at = if text(tokens, at + 1) == "(" { skip(tokens, at + 1) } else { at + 1 };
    }
    while matches!(text(tokens, at), "const" | "async" | "unsafe")
        && matches!(text(tokens, at + 1), "fn" | "impl" | "trait" | "unsafe" | "extern")
    {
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

// The condition `test`, or `all(...)` with such a one among its own.
fn needs_test(tokens: &[Token], at: usize) -> bool {
    (text(tokens, at) == "test" && text(tokens, at + 1) != "=")
        || (reads(tokens, at, "all (") && siblings(tokens, at + 2).any(|at| needs_test(tokens, at)))
}

pub fn top_level(tokens: &[Token]) -> Vec<Item> {
    within(tokens, 0..tokens.len())
}

/// The items in a file, or between the braces of a module or an impl.
pub fn within(tokens: &[Token], range: Range<usize>) -> Vec<Item> {
    let (mut items, mut at) = (Vec::new(), skip_inner_attributes(tokens, range.start));
    while at < range.end && !text(tokens, at).is_empty() {
        let next = item(tokens, at);
        at = next.span.end;
        items.push(next);
    }
    items
}

/// The name of a function, a constant, a type or a macro.
pub fn name<'a>(tokens: &'a [Token], item: &Item) -> Option<&'a str> {
    let at = match (text(tokens, item.keyword), text(tokens, item.keyword + 1)) {
        ("macro_rules", "!") | ("static", "mut") => item.keyword + 2,
        ("fn" | "const" | "static" | "struct" | "enum" | "type", _) => item.keyword + 1,
        _ => return None,
    };
    tokens.get(at).map(Token::name)
}

/// The structs and enums at the top level.
pub fn type_names(tokens: &[Token]) -> Vec<&str> {
    let is_type = |item: &Item| matches!(text(tokens, item.keyword), "struct" | "enum");
    top_level(tokens).into_iter().filter(is_type).filter_map(|item| name(tokens, &item)).collect()
}

/// Whether the token is the name in `name!(...)`, and no keyword before a negation.
pub fn is_macro_call(tokens: &[Token], at: usize) -> bool {
    text(tokens, at + 1) == "!"
        && matches!(text(tokens, at + 2), "(" | "[" | "{")
        && tokens[at].is_word()
        && !matches!(text(tokens, at), "break" | "if" | "in" | "match" | "mut" | "return" | "while")
}

/// What stands between the braces that end the item. Empty if it ends otherwise.
pub fn body(tokens: &[Token], item: &Item) -> Range<usize> {
    let end = item.span.end;
    let last = siblings(tokens, item.keyword).take_while(|&at| at < end).last();
    last.filter(|&at| text(tokens, at) == "{").map_or(end..end, |open| open + 1..end - 1)
}

/// The name of each macro that the code defines, at any depth.
pub fn macro_names(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    tokens.windows(3).filter(|three| reads(three, 0, "macro_rules !")).map(|three| &three[2])
}

/// What stands between the braces of each `mod name { }` or `mod $name { }`, outer modules first.
pub fn module_bodies(tokens: &[Token]) -> Vec<Range<usize>> {
    let keywords = (0..tokens.len()).filter(|&at| text(tokens, at) == "mod");
    let braces = keywords.map(|at| at + 2 + usize::from(text(tokens, at + 1) == "$"));
    braces.filter(|&at| text(tokens, at) == "{").map(|at| at + 1..skip(tokens, at) - 1).collect()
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
