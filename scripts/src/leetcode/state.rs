//! Finds, by words alone, the code that may change a static.

use crate::syntax::items::{self, text};
use crate::syntax::lexer::Token;
use std::collections::HashSet;

/// The words of `code` that lead to such a static of `sources`, each once.
pub fn touched<'a>(sources: &[&[Token]], code: &'a [Token]) -> Vec<&'a Token> {
    let mut names: HashSet<_> = stateful_names(sources).into_iter().collect();
    code.iter().filter(|word| names.remove(word.name())).collect()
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
