//! What LeetCode's own `main` calls, and where the local one differs from it.

use super::local::{own_type, type_names};
use super::state;
use crate::basics::Result;
use crate::snippets::library::Snippets;
use crate::syntax::items::{self, mentions, reads, Item};
use crate::syntax::lexer::Token;

/// A type that names one of these serves the local `main`.
const READERS: [&str; 3] = ["Arguments", "Input", "stdin"];

/// The judge calls one method of a `Solution` that it declares, or those of a design's own type.
pub struct Entry {
    pub is_design: bool,
    /// The type is one of these.
    pub types: Vec<String>,
}

pub fn entry(tokens: &[Token]) -> Result<Entry> {
    if find(tokens, "fn main").is_none() {
        return Err(tokens[0].refuse("a LeetCode problem needs a `fn main` that reads its cases"));
    }
    let has_fields = |it: &Item| tokens[it.keyword + 2..it.span.end].iter().any(Token::is_word);
    let of_solution = methods(tokens, "Solution");
    match find(tokens, "struct Solution").filter(has_fields) {
        None if !of_solution.is_empty() => {
            return Ok(Entry { is_design: false, types: vec!["Solution".to_owned()] });
        }
        Some(item) if !of_solution.iter().any(is_new) => Err(tokens[item.keyword].refuse(
            "LeetCode's `struct Solution` has no fields, unless a design problem gives it `new`",
        ))?,
        _ => {}
    }
    let (all, mut types) = (items::top_level(tokens), type_names(tokens));
    types.retain(|&name| {
        let mut parts = all.iter().filter(|item| own_type(item, &[name]).is_some());
        let reads_input = |item: &Item| READERS.iter().any(|it| mentions(item.code(), it));
        !methods(tokens, name).is_empty() && !parts.any(reads_input)
    });
    if types.is_empty() {
        let needed = "an `impl Solution` with a method, or a type to design";
        return Err(tokens[0].refuse(&format!("a LeetCode problem needs {needed}")));
    }
    Ok(Entry { is_design: true, types: types.into_iter().map(str::to_owned).collect() })
}

pub fn find<'a>(tokens: &'a [Token], pattern: &str) -> Option<Item<'a>> {
    items::top_level(tokens).into_iter().find(|item| reads(tokens, item.keyword, pattern))
}

// A macro among them has no name, and may well make methods.
fn methods<'a>(tokens: &'a [Token], type_name: &str) -> Vec<Item<'a>> {
    let is_its = |item: &&Item| item.kind() == "impl" && own_type(item, &[type_name]).is_some();
    items::top_level(tokens).iter().filter(is_its).flat_map(Item::members).collect()
}

fn is_new(method: &Item) -> bool {
    method.name() == Some("new")
}

/// Where the cases run something other than what the judge will.
pub fn warnings(
    entry: &Entry,
    solution: &[Token],
    snippets: &Snippets,
    local: &[Token],
) -> Vec<String> {
    let sources: Vec<_> = snippets.values().map(Vec::as_slice).chain([solution]).collect();
    let mut touched = state::touched(&sources, local);
    let mut warnings = Vec::new();
    if !entry.is_design && !mentions(local, "Solution") {
        warnings.push("`main` never names `Solution`, so the cases may not test it".to_owned());
    }
    let mut called = Vec::from_iter(entry.types.iter().flat_map(|name| methods(solution, name)));
    called.retain(|it| !entry.is_design || is_new(it) || mentions(it.header(), "self"));
    let is_called = |word: &&Token| called.iter().any(|it| it.name() == Some(word.name()));
    // Of a `Solution` the judge calls one method, and we can't tell which.
    if entry.is_design || touched.iter().copied().filter(is_called).count() == 1 {
        touched.retain(|word| !is_called(word));
    }
    if let Some(first) = touched.first() {
        let names = Vec::from_iter(touched.iter().map(|word| &*word.text)).join("`, `");
        let cause = format!("local code reaches a static through `{names}`");
        let advice = "The judge's `main` sets nothing up, so do that within the solution";
        warnings.push(first.remark(&format!("{cause}. {advice}")));
    }
    let stack = local.iter().rfind(|word| matches!(word.name(), "with_stack" | "stack_size"));
    warnings.extend(stack.map(|word| word.remark("this stack is not submitted")));
    warnings
}
