//! Finds items, such as functions, types and imports, in a list of tokens.

use super::cfg;
use super::lexer::Token;
use super::tokens::{is_end, places, reads, siblings, skip, skip_inner_attributes};
use super::tokens::{text, text_before};
use std::ops::Range;

/// An item, or a statement that is read as one.
pub struct Item<'a> {
    tokens: &'a [Token],
    /// From its first attribute to its end.
    pub span: Range<usize>,
    /// Where `fn`, `use`, `struct` or the like stands.
    pub keyword: usize,
}

impl<'a> Item<'a> {
    /// The item whose attributes, visibility or keyword start at `start`.
    pub fn at(tokens: &'a [Token], start: usize) -> Self {
        let keyword = find_keyword(tokens, start);
        Self { tokens, span: start..find_end(tokens, keyword), keyword }
    }

    /// The text of its keyword.
    pub fn kind(&self) -> &'a str {
        text(self.tokens, self.keyword)
    }

    pub fn code(&self) -> &'a [Token] {
        &self.tokens[self.span.clone()]
    }

    /// Its attributes and its visibility.
    pub fn before_keyword(&self) -> &'a [Token] {
        &self.tokens[self.span.start..self.keyword]
    }

    /// From the keyword to the body, with the body's opening brace.
    pub fn header(&self) -> &'a [Token] {
        &self.tokens[self.keyword..self.body().start]
    }

    /// What stands between the keyword and the last token, as the paths of a `use` do.
    pub fn after_keyword(&self) -> &'a [Token] {
        self.tokens.get(self.keyword + 1..self.span.end - 1).unwrap_or_default()
    }

    /// The name of a function, a constant, a static, a type or a macro. Other items have none.
    pub fn name(&self) -> Option<&'a str> {
        let at = match (self.kind(), text(self.tokens, self.keyword + 1)) {
            ("macro_rules", "!") | ("static", "mut") => self.keyword + 2,
            ("fn" | "const" | "static" | "struct" | "enum" | "type", _) => self.keyword + 1,
            _ => return None,
        };
        self.tokens.get(at).map(Token::name)
    }

    /// What stands between the braces that end it. It is empty if the item ends otherwise.
    pub fn body(&self) -> Range<usize> {
        let end = self.span.end;
        let last_part = siblings(self.tokens, self.keyword).take_while(|&at| at < end).last();
        match last_part {
            Some(open) if text(self.tokens, open) == "{" => open + 1..end - 1,
            _ => end..end,
        }
    }

    /// The items in the body of a module, a trait or an impl.
    pub fn members(&self) -> Vec<Self> {
        within(self.tokens, self.body())
    }

    /// Whether it exists only in tests.
    pub fn is_test(&self) -> bool {
        let outside_tests = |name: &str| if name == "test" { Some(false) } else { None };
        (self.span.start..self.keyword).any(|at| {
            reads(self.tokens, at, "# [ test ]")
                || (reads(self.tokens, at, cfg::OPENING)
                    && cfg::is_false(self.tokens, at, &outside_tests))
        })
    }
}

/// Steps over attributes, the visibility, and words such as the `const` of `const fn`.
fn find_keyword(tokens: &[Token], start: usize) -> usize {
    let mut at = start;
    while reads(tokens, at, "# [") {
        at = skip(tokens, at + 1);
    }
    if reads(tokens, at, "pub (") {
        at = skip(tokens, at + 1);
    } else if text(tokens, at) == "pub" {
        at += 1;
    }
    while matches!(text(tokens, at), "const" | "async" | "unsafe")
        && matches!(text(tokens, at + 1), "fn" | "impl" | "trait" | "unsafe" | "extern")
    {
        at += 1;
    }
    at
}

fn find_end(tokens: &[Token], keyword: usize) -> usize {
    let needs_semicolon =
        matches!(text(tokens, keyword), "use" | "const" | "static" | "type" | "let");
    let mut at = keyword;
    while !is_end(tokens, at) {
        let part = text(tokens, at);
        at = skip(tokens, at);
        // A block before `>` or `,` is a const argument, as in `Array<{ N + 1 }>`.
        let is_body = part == "{" && !matches!(text(tokens, at), ">" | ",");
        if part == ";" || (is_body && !needs_semicolon) {
            break;
        }
    }
    at
}

/// The items of a whole file, without those inside them.
pub fn top_level(tokens: &[Token]) -> Vec<Item<'_>> {
    within(tokens, 0..tokens.len() - 1)
}

/// The items that follow each other in `range`.
pub fn within(tokens: &[Token], range: Range<usize>) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    let mut at = skip_inner_attributes(tokens, range.start);
    while at < range.end {
        let item = Item::at(tokens, at);
        at = item.span.end;
        items.push(item);
    }
    items
}

/// The item at the top level that reads as `pattern` from its keyword on.
pub fn find<'a>(tokens: &'a [Token], pattern: &str) -> Option<Item<'a>> {
    top_level(tokens).into_iter().find(|item| reads(tokens, item.keyword, pattern))
}

/// Each item at any depth that has this `keyword`, without its attributes and its visibility.
pub fn with_keyword<'a>(tokens: &'a [Token], keyword: &str) -> Vec<Item<'a>> {
    places(tokens, keyword).into_iter().map(|at| Item::at(tokens, at)).collect()
}

/// Each impl block at any depth, those in a macro too, but no `impl Trait` that stands for a type.
pub fn impls(tokens: &[Token]) -> Vec<Item<'_>> {
    let mut impls = with_keyword(tokens, "impl");
    impls.retain(|item| {
        let before = text_before(tokens, item.keyword);
        matches!(before, "" | ";" | "{" | "}" | "]" | "(" | "unsafe")
    });
    impls
}

/// Whether the token at `at` is within an item that has a `#[cfg]`.
pub fn is_conditional(tokens: &[Token], at: usize) -> bool {
    conditions_over(tokens, at).next().is_some()
}

/// Whether a `#[cfg]` surely leaves off the token at `at`.
pub fn is_left_off(tokens: &[Token], at: usize, values: cfg::Values) -> bool {
    conditions_over(tokens, at).any(|attribute| cfg::is_false(tokens, attribute, values))
}

/// Where each `#[cfg]` starts whose item holds the token at `at`.
fn conditions_over(tokens: &[Token], at: usize) -> impl Iterator<Item = usize> {
    let attributes = places(tokens, cfg::OPENING).into_iter();
    attributes.filter(move |&attribute| Item::at(tokens, attribute).span.contains(&at))
}
