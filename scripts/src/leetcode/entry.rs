//! What LeetCode's own `main` calls, and where the local one differs from it.

use crate::basics::Result;
use crate::syntax::items::{self, Item};
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{contains, mentions};

/// A type that names one of these reads the input, and so serves only the local `main`.
const READERS: [&str; 3] = ["Arguments", "Input", "stdin"];

/// What the judge calls.
#[derive(PartialEq)]
pub enum Entry {
    /// One method of a `struct Solution` that the judge declares.
    Solution,
    /// The methods of a type that the submission declares, which is one of these.
    Design { types: Vec<String> },
}

impl Entry {
    /// `None` if there is nothing for the judge to call.
    pub fn find(tokens: &[Token]) -> Result<Option<Self>> {
        let methods_of_solution = methods(tokens, "Solution");
        // A `Solution` with fields is a type to design, like any other below.
        let with_fields = items::find(tokens, "struct Solution").filter(has_fields);
        if let Some(declaration) = with_fields {
            if !methods_of_solution.iter().any(|method| method.name() == Some("new")) {
                let cause =
                    "LeetCode's `struct Solution` has no fields, unless a design gives it `new`";
                return Err(tokens[declaration.keyword].error(cause));
            }
        } else if !methods_of_solution.is_empty() {
            return Ok(Some(Self::Solution));
        }

        let types: Vec<String> = type_names(tokens)
            .into_iter()
            .filter(|name| !methods(tokens, name).is_empty() && !reads_input(tokens, name))
            .map(str::to_owned)
            .collect();
        if types.is_empty() {
            return Ok(None);
        }
        Ok(Some(Self::Design { types }))
    }

    /// Whether the judge may call the methods of this type.
    pub fn may_be(&self, type_name: &str) -> bool {
        match self {
            Self::Solution => type_name == "Solution",
            Self::Design { types } => types.iter().any(|name| name == type_name),
        }
    }

    /// Where the local code runs something other than what the judge will.
    pub fn warnings(&self, local_code: &[Token]) -> Vec<String> {
        let mut warnings = Vec::new();
        if *self == Self::Solution && !mentions(local_code, "Solution") {
            warnings.push("`main` never names `Solution`, so the cases may not test it".to_owned());
        }
        let is_stack = |word: &&Token| matches!(word.name(), "with_stack" | "stack_size");
        if let Some(stack) = local_code.iter().rfind(is_stack) {
            warnings.push(stack.remark("this stack is not submitted"));
        }
        warnings
    }
}

/// Refuses a LeetCode solution with no `main`, as code that is pasted from its editor has none.
pub fn require_main(tokens: &[Token], is_leetcode: bool) -> Result<()> {
    let is_for_leetcode = is_leetcode || items::find(tokens, "impl Solution").is_some();
    if is_for_leetcode && !contains(tokens, "fn main") {
        return Err(tokens[0].error(
            "a LeetCode solution needs a `fn main` that reads a case and prints the answer, \
             and `struct Solution;`: see scripts/templates/leetcode.rs",
        ));
    }
    Ok(())
}

/// The structs and enums at the top level.
pub fn type_names(tokens: &[Token]) -> Vec<&str> {
    let mut types = items::top_level(tokens);
    types.retain(|item| matches!(item.kind(), "struct" | "enum"));
    types.iter().filter_map(Item::name).collect()
}

/// The one of `types` that the item declares or is an impl for. In `impl Fold<Sum> for Vec<i32>`
/// that is none, as a call need not name `Sum`.
pub fn type_of<'a>(item: &Item<'a>, types: &[&str]) -> Option<&'a str> {
    if item.kind() != "impl" {
        return item.name().filter(|name| types.contains(name));
    }
    let before_bounds = item.header().split(|word| word.text == "where").next()?;
    let target = before_bounds.rsplit(|word| word.text == "for").next()?;
    target.iter().map(Token::name).find(|word| types.contains(word))
}

/// Whether any word follows the name of the struct.
fn has_fields(declaration: &Item) -> bool {
    declaration.after_keyword().iter().skip(1).any(Token::is_word)
}

/// The declaration of a type and its impls.
fn items_of<'a>(tokens: &'a [Token], type_name: &str) -> Vec<Item<'a>> {
    let mut items = items::top_level(tokens);
    items.retain(|item| type_of(item, &[type_name]).is_some());
    items
}

/// The members of a type's impls. A macro's call counts as one, as it may well make methods.
fn methods<'a>(tokens: &'a [Token], type_name: &str) -> Vec<Item<'a>> {
    let items = items_of(tokens, type_name);
    items.iter().filter(|item| item.kind() == "impl").flat_map(Item::members).collect()
}

fn reads_input(tokens: &[Token], type_name: &str) -> bool {
    let items = items_of(tokens, type_name);
    items.iter().any(|item| READERS.iter().any(|reader| mentions(item.code(), reader)))
}
