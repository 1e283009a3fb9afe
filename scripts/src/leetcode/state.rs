//! Refuses a local `main` that sets up the solution's statics, as the judge's `main` will not.

use crate::basics::Result;
use crate::syntax::items::{self, Item};
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{mentions, reads, text};

pub fn refuse_setting_up(solution: &[Token], local_code: &[Token]) -> Result<()> {
    let names = ways_to_set_up(solution);
    let Some(word) = local_code.iter().find(|word| names.contains(&word.name())) else {
        return Ok(());
    };
    let advice = "The judge's `main` sets nothing up, so do that within the solution";
    Err(word.error(&format!("local code may reset a static through `{}`. {advice}", word.text)))
}

/// The names by which other code could change the solution's statics between cases.
fn ways_to_set_up(solution: &[Token]) -> Vec<&str> {
    let statics: Vec<&str> = items::with_keyword(solution, "static")
        .iter()
        .filter(|declaration| may_change(declaration.code()))
        .filter_map(Item::name)
        .collect();
    let mut names = statics.clone();
    for function in items::with_keyword(solution, "fn") {
        // The judge calls no `fn name() {`, which takes nothing and gives nothing.
        let only_has_effects = reads(function.code(), 2, "( ) {");
        if only_has_effects && statics.iter().any(|name| mentions(function.code(), name)) {
            names.extend(function.name());
        }
    }
    // A new thread for each case starts with new thread-locals.
    if mentions(solution, "thread_local") {
        names.extend(["spawn", "with_stack"]);
    }
    names
}

/// Whether a static may change. Numbers, text and arrays of them can't without `mut`. Any type with
/// a name in camel case, such as `Mutex`, may. A name in capitals is a constant, such as a length.
fn may_change(declaration: &[Token]) -> bool {
    if text(declaration, 1) == "mut" {
        return true;
    }
    let after_name = declaration.iter().skip(2).map(Token::name);
    let mut words_of_type = after_name.take_while(|&word| word != "=");
    words_of_type
        .any(|word| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase))
}
