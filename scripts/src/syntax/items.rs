//! Finds groups, items and modules in a list of tokens whose brackets match.

use super::lexer::{Gap, Token};
use crate::basics::Result;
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
    pattern.starts_with(text(tokens, at))
        && pattern.split(' ').enumerate().all(|(offset, word)| text(tokens, at + offset) == word)
}

/// Each place where the tokens read as `pattern`.
pub fn places(tokens: &[Token], pattern: &str) -> Vec<usize> {
    (0..tokens.len()).filter(|&at| reads(tokens, at, pattern)).collect()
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

pub struct Item<'a> {
    tokens: &'a [Token],
    /// From its first attribute to its end.
    pub span: Range<usize>,
    /// Where `fn`, `use`, `struct` or the like stands.
    pub keyword: usize,
    /// Whether it exists only in tests.
    pub is_test: bool,
}

impl<'a> Item<'a> {
    pub fn kind(&self) -> &'a str {
        text(self.tokens, self.keyword)
    }

    pub fn code(&self) -> &'a [Token] {
        &self.tokens[self.span.clone()]
    }

    /// That of a function, a constant, a type or a macro.
    pub fn name(&self) -> Option<&'a str> {
        let at = match (self.kind(), text(self.tokens, self.keyword + 1)) {
            ("macro_rules", "!") | ("static", "mut") => self.keyword + 2,
            ("fn" | "const" | "static" | "struct" | "enum" | "type", _) => self.keyword + 1,
            _ => return None,
        };
        self.tokens.get(at).map(Token::name)
    }

    /// Those of a module or an impl.
    pub fn members(&self) -> Vec<Self> {
        within(self.tokens, self.body())
    }

    /// From the keyword to the body.
    pub fn header(&self) -> &'a [Token] {
        &self.tokens[self.keyword..self.body().start]
    }

    /// What stands between the braces that end it. Empty if it ends otherwise.
    pub fn body(&self) -> Range<usize> {
        let (tokens, end) = (self.tokens, self.span.end);
        let last = siblings(tokens, self.keyword).take_while(|&at| at < end).last();
        last.filter(|&at| text(tokens, at) == "{").map_or(end..end, |open| open + 1..end - 1)
    }
}

pub fn item(tokens: &[Token], start: usize) -> Item<'_> {
    let (mut at, mut is_test, no_test) = (start, false, |it: &str| (it == "test").then_some(false));
    while reads(tokens, at, "# [") {
        is_test |= reads(tokens, at, "# [ test ]")
            || (reads(tokens, at, "# [ cfg (") && !may_be(tokens, at + 4, true, &no_test));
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
    Item { tokens, span: start..at, keyword, is_test }
}

/// The value of a name in a `#[cfg]`, if it is known.
pub type Known<'a> = &'a dyn Fn(&str) -> Option<bool>;

// Whether the condition at `at` can come out as `wanted`.
fn may_be(tokens: &[Token], at: usize, wanted: bool, known: Known) -> bool {
    let parts = siblings(tokens, at + 2).filter(|&it| matches!(text(tokens, it - 1), "(" | ","));
    let mut parts = parts.map(|part| may_be(tokens, part, wanted, known));
    match (text(tokens, at), wanted) {
        ("not", _) => may_be(tokens, at + 2, !wanted, known),
        ("all", true) | ("any", false) => parts.all(|it| it),
        ("all" | "any", _) => parts.any(|it| it),
        (name, _) => known(name) != Some(!wanted),
    }
}

/// Whether a `#[cfg]` leaves the token off. With nothing `known`, whether one may do so.
pub fn is_left_off(tokens: &[Token], at: usize, known: Option<Known>) -> bool {
    let is_off = |start| known.is_none_or(|known| !may_be(tokens, start + 4, true, known));
    let covers = |start| is_off(start) && item(tokens, start).span.contains(&at);
    places(tokens, "# [ cfg (").into_iter().any(covers)
}

pub fn top_level(tokens: &[Token]) -> Vec<Item<'_>> {
    within(tokens, 0..tokens.len() - 1)
}

fn within(tokens: &[Token], range: Range<usize>) -> Vec<Item<'_>> {
    let starting = |at| range.contains(&at).then(|| item(tokens, at));
    let first = starting(skip_inner_attributes(tokens, range.start));
    std::iter::successors(first, |last| starting(last.span.end)).collect()
}

/// Each impl at any depth, those in a macro too.
pub fn impls(tokens: &[Token]) -> impl Iterator<Item = Item<'_>> {
    let starts =
        |&at: &_| matches!(text_before(tokens, at), "" | ";" | "{" | "}" | "]" | "(" | "unsafe");
    places(tokens, "impl").into_iter().filter(starts).map(|at| item(tokens, at))
}

pub fn mentions(tokens: &[Token], word: &str) -> bool {
    tokens.iter().any(|token| token.name() == word)
}

/// Whether the token is the name in `name!(...)`, and no keyword before a negation.
pub fn is_macro_call(tokens: &[Token], at: usize) -> bool {
    text(tokens, at + 1) == "!"
        && matches!(text(tokens, at + 2), "(" | "[" | "{")
        && tokens[at].is_word()
        && !matches!(text(tokens, at), "break" | "if" | "in" | "match" | "mut" | "return" | "while")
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

/// Puts `code` in the place of `span`, which may be empty, and under its comments.
/// With no code, it removes the span.
pub fn replace(tokens: &mut Vec<Token>, span: Range<usize>, code: &str) -> Result<()> {
    if code.is_empty() {
        remove(tokens, span);
        return Ok(());
    }
    let mut new = tokens[span.start].beside(code)?;
    if !span.is_empty() {
        new[0].before = std::mem::take(&mut tokens[span.start].before);
    }
    tokens.splice(span, new);
    Ok(())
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
