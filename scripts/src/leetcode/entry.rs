//! What LeetCode's own `main` calls, and where the local one differs from it.

use crate::basics::Result;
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

/// Code that is pasted from LeetCode's editor has none.
pub fn require_main(tokens: &[Token], is_leetcode: bool) -> Result<()> {
    let is_for_leetcode = is_leetcode || find(tokens, "impl Solution").is_some();
    let cause = "a LeetCode solution needs a `fn main` that reads a case and prints the answer, \
        and `struct Solution;`: see scripts/templates/leetcode.rs";
    let is_fine = !is_for_leetcode || !items::places(tokens, "fn main").is_empty();
    is_fine.then_some(()).ok_or_else(|| tokens[0].refuse(cause))
}

/// `None` if there is nothing for the judge to call.
pub fn entry(tokens: &[Token]) -> Result<Option<Entry>> {
    let has_fields = |it: &Item| tokens[it.keyword + 2..it.span.end].iter().any(Token::is_word);
    let of_solution = methods(tokens, "Solution");
    let has_new = of_solution.iter().any(|method| method.name() == Some("new"));
    let cause = "LeetCode's `struct Solution` has no fields, unless a design gives it `new`";
    match find(tokens, "struct Solution").filter(has_fields) {
        None if !of_solution.is_empty() => {
            return Ok(Some(Entry { is_design: false, types: vec!["Solution".to_owned()] }));
        }
        Some(item) if !has_new => Err(tokens[item.keyword].refuse(cause))?,
        _ => {}
    }
    let (all, mut types) = (items::top_level(tokens), type_names(tokens));
    types.retain(|&name| {
        let mut parts = all.iter().filter(|item| own_type(item, &[name]).is_some());
        let reads_input = |item: &Item| READERS.iter().any(|it| mentions(item.code(), it));
        !methods(tokens, name).is_empty() && !parts.any(reads_input)
    });
    let types = Vec::from_iter(types.into_iter().map(str::to_owned));
    Ok((!types.is_empty()).then_some(Entry { is_design: true, types }))
}

pub fn find<'a>(tokens: &'a [Token], pattern: &str) -> Option<Item<'a>> {
    items::top_level(tokens).into_iter().find(|item| reads(tokens, item.keyword, pattern))
}

/// The structs and enums at the top level.
pub fn type_names(tokens: &[Token]) -> Vec<&str> {
    let is_type = |item: &&Item| matches!(item.kind(), "struct" | "enum");
    items::top_level(tokens).iter().filter(is_type).filter_map(Item::name).collect()
}

/// The one of `types` that the item declares or is an impl for. In `impl Fold<Sum> for Vec<i32>`
/// that is none, as a call need not name `Sum`.
pub fn own_type<'a>(item: &Item<'a>, types: &[&str]) -> Option<&'a str> {
    if item.kind() != "impl" {
        return item.name().filter(|name| types.contains(name));
    }
    let header = item.header().split(|word| word.text == "where").next()?;
    let target = header.rsplit(|word| word.text == "for").next()?;
    target.iter().map(Token::name).find(|word| types.contains(word))
}

// A macro among them has no name, and may well make methods.
fn methods<'a>(tokens: &'a [Token], type_name: &str) -> Vec<Item<'a>> {
    let is_its = |item: &&Item| item.kind() == "impl" && own_type(item, &[type_name]).is_some();
    items::top_level(tokens).iter().filter(is_its).flat_map(Item::members).collect()
}

impl Entry {
    /// Where the `local` code runs something other than what the judge will.
    pub fn warnings(&self, local: &[Token]) -> impl Iterator<Item = String> {
        let is_untested = !self.is_design && !mentions(local, "Solution");
        let untested = "`main` never names `Solution`, so the cases may not test it";
        let stack = local.iter().rfind(|word| matches!(word.name(), "with_stack" | "stack_size"));
        let stack = stack.map(|word| word.remark("this stack is not submitted"));
        is_untested.then(|| untested.to_owned()).into_iter().chain(stack)
    }
}
