//! What LeetCode's own `main` calls, and where the local one differs from it.

use super::local::own_type;
use super::state;
use crate::basics::Result;
use crate::snippets::library::Snippets;
use crate::syntax::items::{self, reads, text, Item};
use crate::syntax::lexer::Token;

/// A type that names one of these serves the local `main`.
const READERS: [&str; 3] = ["Arguments", "Input", "stdin"];

pub enum Entry {
    /// One method, of the `struct Solution` that the judge declares.
    Solution,
    /// The methods of a design problem's own type, which is one of these.
    Design(Vec<String>),
}

pub fn entry(tokens: &[Token]) -> Result<Entry> {
    if find(tokens, "fn main").is_none() {
        return Err(tokens[0].refuse("a LeetCode problem needs a `fn main` that reads its cases"));
    }
    let solution = find(tokens, "struct Solution");
    let with_fields =
        solution.filter(|item| tokens[item.keyword + 2..item.span.end].iter().any(Token::is_word));
    if let Some(item) = with_fields
        .as_ref()
        .filter(|_| !methods(tokens, "Solution").iter().any(|method| method.name == "new"))
    {
        let cause =
            "LeetCode's `struct Solution` has no fields, unless a design problem gives it `new`";
        return Err(tokens[item.keyword].refuse(cause));
    }
    if with_fields.is_none() && !methods(tokens, "Solution").is_empty() {
        return Ok(Entry::Solution);
    }
    let all = items::top_level(tokens);
    let is_design = |&name: &&str| {
        let parts = all.iter().filter(|item| own_type(tokens, item, &[name]).is_some());
        let mut words = parts.flat_map(|item| &tokens[item.span.clone()]).map(Token::name);
        !methods(tokens, name).is_empty() && !words.any(|word| READERS.contains(&word))
    };
    let types =
        Vec::from_iter(items::type_names(tokens).into_iter().filter(is_design).map(str::to_owned));
    if types.is_empty() {
        let cause =
            "a LeetCode problem needs an `impl Solution` with a method, or a type to design";
        return Err(tokens[0].refuse(cause));
    }
    Ok(Entry::Design(types))
}

pub fn find(tokens: &[Token], pattern: &str) -> Option<Item> {
    items::top_level(tokens).into_iter().find(|item| reads(tokens, item.keyword, pattern))
}

struct Method<'a> {
    name: &'a str,
    takes_self: bool,
}

fn methods<'a>(tokens: &'a [Token], type_name: &str) -> Vec<Method<'a>> {
    let impls = items::top_level(tokens).into_iter().filter(|item| {
        text(tokens, item.keyword) == "impl" && own_type(tokens, item, &[type_name]).is_some()
    });
    let members = impls.flat_map(|item| items::within(tokens, items::body(tokens, &item)));
    let method = |member: Item| Method {
        // A macro among them has no name, and may well make methods.
        name: items::name(tokens, &member).unwrap_or(""),
        takes_self: (member.keyword..items::body(tokens, &member).start)
            .any(|at| text(tokens, at) == "self"),
    };
    members.map(method).collect()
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
    match entry {
        Entry::Solution => {
            if !local.iter().any(|word| word.name() == "Solution") {
                warnings
                    .push("`main` never names `Solution`, so the cases may not test it".to_owned());
            }
            // The judge calls one method, and we can't tell which.
            let methods = methods(solution, "Solution");
            let is_method = |word: &&Token| methods.iter().any(|method| method.name == word.name());
            if touched.iter().copied().filter(is_method).count() == 1 {
                touched.retain(|word| !is_method(word));
            }
        }
        Entry::Design(types) => {
            let methods = types.iter().flat_map(|name| methods(solution, name));
            let called: Vec<_> = methods.filter(|it| it.takes_self || it.name == "new").collect();
            touched.retain(|word| !called.iter().any(|method| method.name == word.name()));
        }
    }
    if let Some(first) = touched.first() {
        let names =
            Vec::from_iter(touched.iter().map(|word| format!("`{}`", word.text))).join(", ");
        let advice = "The judge's `main` sets nothing up, so do that within the solution";
        warnings
            .push(first.remark(&format!("local code reaches a static through {names}. {advice}")));
    }
    let stack = local.iter().rfind(|word| matches!(word.name(), "with_stack" | "stack_size"));
    warnings.extend(stack.map(|word| word.remark("this stack is not submitted")));
    warnings
}
