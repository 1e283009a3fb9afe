//! Finds, by words alone, the code that may change a static.

use crate::syntax::items::{self, mentions, places, text};
use crate::syntax::lexer::Token;
use std::collections::HashSet;

/// The words of `code` that lead to such a static of `sources`, each once.
pub fn touched<'a>(sources: &[&[Token]], code: &'a [Token]) -> Vec<&'a Token> {
    // The statics that may change, and then the functions and macros that lead to one.
    let (mut names, mut routines) = (HashSet::new(), Vec::new());
    for tokens in sources {
        for at in ["static", "fn", "macro_rules"].iter().flat_map(|it| places(tokens, it)) {
            let item = items::item(tokens, at);
            match (item.name(), item.kind()) {
                (None | Some("("), _) => {}
                (name, "static") => names.extend(name.filter(|_| may_change(item.code()))),
                (Some(name), _) => routines.push((name, item.code())),
            }
        }
    }
    while let Some(at) = routines.iter().position(|it| names.iter().any(|n| mentions(it.1, n))) {
        names.insert(routines.swap_remove(at).0);
    }
    code.iter().filter(|word| names.remove(word.name())).collect()
}

// Numbers, text and arrays of them can't change without `mut`.
fn may_change(declaration: &[Token]) -> bool {
    let mut words = declaration.iter().skip(2).map(Token::name).take_while(|&word| word != "=");
    text(declaration, 1) == "mut"
        || words
            .any(|word| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase))
}
