//! Finds the lines that get in the way of `Output`, which holds its text back.
//!
//! In a branch that no sample takes, such a line would first show on the judge.

use crate::problem::settings::Settings;
use crate::snippets::library::Library;
use crate::syntax::items;
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{contains, follows, is_macro_call, mentions, places, reads};
use crate::syntax::tokens::{text, text_before};
use std::ops::Range;

const NEW_OUTPUT: &str = "Output :: stdout ( )";
const NEW_OUTPUT_LENGTH: usize = 5;

/// A warning for each line that prints or exits while an `Output` may hold text.
pub fn warnings(solution: &[Token], library: &Library, settings: &Settings) -> Vec<String> {
    let code = without_pasted_snippets(solution, library);
    // In `Output::stdout().line(..)`, the text is written at the end of the statement.
    let is_kept = |at: &usize| text(&code, at + NEW_OUTPUT_LENGTH) != ".";
    let Some(first_output) = places(&code, NEW_OUTPUT).into_iter().find(is_kept) else {
        return Vec::new();
    };
    let too_early = start_of_main(&code, first_output);
    let mut warnings = Vec::new();
    for at in 0..code.len() {
        if let Some(risk) = risk(&code, at)
            && !too_early.contains(&at)
            && !follows_a_flush(&code, at)
            && !settings.leaves_off(&code, at)
        {
            warnings.push(format!("warning: {}", code[at].remark(&risk)));
        }
    }
    warnings
}

fn without_pasted_snippets(solution: &[Token], library: &Library) -> Vec<Token> {
    let mut code = solution.to_vec();
    for item in items::top_level(solution).into_iter().rev() {
        if item.kind() == "mod" && library.has(text(solution, item.keyword + 1)) {
            code.drain(item.span);
        }
    }
    code
}

/// The tokens of `main` that come before its `first_output`. It is empty if that is elsewhere.
fn start_of_main(code: &[Token], first_output: usize) -> Range<usize> {
    match items::find(code, "fn main") {
        Some(main) if main.span.contains(&first_output) => main.span.start..first_output,
        _ => 0..0,
    }
}

/// What goes wrong if the token at `at` runs while an `Output` holds text.
fn risk(code: &[Token], at: usize) -> Option<String> {
    let call = match text(code, at) {
        "print" | "println" if is_macro_call(code, at) => format!("{}!", text(code, at)),
        "stdout" if is_from_std(code, at, "io") => "io::stdout".to_owned(),
        "exit" if is_from_std(code, at, "process") => {
            let advice = "return from `main`, or call `flush` first";
            return Some(format!("process::exit loses the lines that `Output` holds: {advice}"));
        }
        _ => return None,
    };
    let advice = "print with `Output` alone, or call `flush` first";
    Some(format!("{call} prints ahead of the lines that `Output` holds: {advice}"))
}

/// Whether the word at `at` calls a function of that `module`, and not a method or the user's own.
fn is_from_std(code: &[Token], at: usize, module: &str) -> bool {
    if text(code, at + 1) != "(" {
        return false;
    }
    if matches!(text_before(code, at), "::" | ".") {
        return follows(code, at, &format!("{module} ::"));
    }
    !contains(code, &format!("fn {}", text(code, at)))
}

/// Whether the block around `at` has flushed or dropped an `Output`, and has not named it since.
fn follows_a_flush(code: &[Token], at: usize) -> bool {
    let mut depth = 0;
    for before in (0..at).rev() {
        match text(code, before) {
            "{" if depth == 0 => return false,
            "{" => depth -= 1,
            "}" => depth += 1,
            _ => {}
        }
        let is_flushed = reads(code, before + 1, ". flush ( ) ;");
        let is_dropped = follows(code, before, "drop (") && is_an_output(code, text(code, before));
        if depth == 0 && (is_flushed || is_dropped) {
            return !mentions(&code[before + 1..at], code[before].name());
        }
    }
    false
}

/// Whether the statement that makes some `Output` names this variable.
fn is_an_output(code: &[Token], variable: &str) -> bool {
    let mut statements = code.split(|token| token.text == ";");
    statements.any(|statement| contains(statement, NEW_OUTPUT) && mentions(statement, variable))
}
