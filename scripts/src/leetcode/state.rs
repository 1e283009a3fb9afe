//! Refuses a local `main` that sets up the solution's statics, as the judge's `main` will not.

use crate::basics::Result;
use crate::syntax::items::{self, mentions, places, reads, text};
use crate::syntax::lexer::Token;

pub fn refuse_setting_up(solution: &[Token], local: &[Token]) -> Result<()> {
    let all = |keyword| places(solution, keyword).into_iter().map(|at| items::item(solution, at));
    let mut names =
        Vec::from_iter(all("static").filter(|it| may_change(it.code())).flat_map(|it| it.name()));
    // The judge calls no function that takes and gives nothing.
    let routines = all("fn").filter(|it| reads(it.code(), 2, "( ) {"));
    let routines = routines.filter(|it| names.iter().any(|name| mentions(it.code(), name)));
    names.extend(Vec::from_iter(routines.flat_map(|it| it.name())));
    // A new thread for each case starts with new thread-locals.
    names.extend(["spawn", "with_stack"].iter().filter(|_| mentions(solution, "thread_local")));
    let Some(word) = local.iter().find(|word| names.contains(&word.name())) else { return Ok(()) };
    let advice = "The judge's `main` sets nothing up, so do that within the solution";
    Err(word.refuse(&format!("local code may reset a static through `{}`. {advice}", word.text)))
}

// Numbers, text and arrays of them can't change without `mut`.
fn may_change(declaration: &[Token]) -> bool {
    let mut words = declaration.iter().skip(2).map(Token::name).take_while(|&word| word != "=");
    text(declaration, 1) == "mut"
        || words
            .any(|word| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase))
}
