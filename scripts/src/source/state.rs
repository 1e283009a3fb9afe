//! Finds what the local `main` sets up for a LeetCode solution, which the judge's will not.

use super::items::{self, text};
use super::lexer::Token;

/// `submitted` is the solution and its snippets, and the judge itself calls one of `entries`, or
/// for a design problem all of them.
pub fn lost_setup(
    submitted: &[&[Token]],
    local: &[Token],
    entries: &[&str],
    calls_all: bool,
) -> Option<String> {
    if let Some(stack) =
        local.iter().rfind(|word| matches!(word.name(), "with_stack" | "stack_size"))
    {
        return Some(stack.remark("this stack is not submitted: ask for it within the solution"));
    }
    let stateful = stateful_names(submitted);
    let touched: Vec<_> = local.iter().filter(|word| stateful.contains(&word.name())).collect();
    let is_entry = |word: &&&Token| entries.contains(&word.name());
    let last_entry = touched.iter().rfind(is_entry).map(|word| word.name());
    let is_repeated_by_judge =
        |word: &&&Token| is_entry(word) && (calls_all || Some(word.name()) == last_entry);
    let lost = touched.iter().find(|word| !is_repeated_by_judge(word))?;
    Some(lost.remark(&format!(
        "this use of `{}` is not submitted, and it touches a static of the solution. \
         If it sets that static, move it into the solution",
        lost.text
    )))
}

// The statics that may change, and the functions and macros that lead to one.
fn stateful_names<'a>(sources: &[&'a [Token]]) -> Vec<&'a str> {
    let (mut names, mut routines) = (Vec::new(), Vec::new());
    for &tokens in sources {
        for at in (0..tokens.len())
            .filter(|&at| matches!(text(tokens, at), "static" | "fn" | "macro_rules"))
        {
            let item = items::item(tokens, at);
            let Some(name) = items::name(tokens, &item).filter(|&name| name != "(") else {
                continue;
            };
            let code = &tokens[item.span];
            if text(tokens, at) != "static" {
                routines.push((name, code));
            } else if text(tokens, at + 1) == "mut" || has_named_type(&code[2..]) {
                names.push(name);
            }
        }
    }
    let leads_to =
        |names: &[&str], code: &[Token]| code.iter().any(|word| names.contains(&word.name()));
    while let Some(at) = routines.iter().position(|(_, code)| leads_to(&names, code)) {
        names.push(routines.swap_remove(at).0);
    }
    names
}

// Numbers, text and arrays of them can't change without `mut`.
fn has_named_type(declaration: &[Token]) -> bool {
    let mut words = declaration.iter().map(Token::name).take_while(|&word| word != "=");
    words.any(|word| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase))
}
