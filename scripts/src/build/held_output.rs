//! Finds the lines that get in the way of `Output`, which holds its text back.
//!
//! In a branch that no sample takes, such a line would first show on the judge.

use crate::problem::settings::Settings;
use crate::snippets::library::Library;
use crate::syntax::items;
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{contains, follows, is_macro_call, mentions, places, reads};
use crate::syntax::tokens::{siblings, skip, text, text_before};
use std::ops::Range;

/// What follows the type's name where an `Output` is made.
const CALL: &str = ":: stdout ( )";
const CALL_LENGTH: usize = 4;

/// A warning for each line that prints or exits while an `Output` may hold text.
pub fn warnings(solution: &[Token], library: &Library, settings: &Settings) -> Vec<String> {
    let code = without_pasted_snippets(solution, library);
    // In `Output::stdout().line(..)`, the text is written at the end of the statement.
    let is_kept = |at: &usize| text(&code, at + CALL_LENGTH) != ".";
    let Some(first_output) = new_outputs(&code).into_iter().find(is_kept) else {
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

/// Where each `CALL` starts that makes an `Output`, under that name or one that a `use` gives it.
fn new_outputs(code: &[Token]) -> Vec<usize> {
    let is_its_name = |name: &str| name == "Output" || contains(code, &format!("Output as {name}"));
    let mut calls = places(code, CALL);
    calls.retain(|&at| is_its_name(text_before(code, at)));
    calls
}

/// The tokens of `main` that run before its `first_output` can hold any text. There are none if
/// that is made elsewhere.
fn start_of_main(code: &[Token], first_output: usize) -> Range<usize> {
    match items::find(code, "fn main") {
        Some(main) if main.span.contains(&first_output) => {
            main.span.start..first_use(code, first_output)
        }
        _ => 0..0,
    }
}

/// After `let mut NAME = Output::stdout();`, where the first statement starts that names the
/// variable, or that defines code which may run later. For any other form, it is `call` itself.
fn first_use(code: &[Token], call: usize) -> usize {
    let is_bound = |&at: &usize| reads(code, at, "let mut") && text(code, at + 3) == "=";
    let Some(keyword) = back_through_statement(code, call).find(is_bound) else { return call };
    let variable = code[keyword + 2].name();

    let mut statement_start = call;
    for at in siblings(code, call + CALL_LENGTH) {
        let end = skip(code, at);
        let runs_later = ["fn", "macro_rules", "= |", "= move"];
        if mentions(&code[at..end], variable) || runs_later.iter().any(|it| reads(code, at, it)) {
            break;
        }
        if matches!(text(code, at), ";" | "{") {
            statement_start = end;
        }
    }
    statement_start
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

/// Whether an `Output` was flushed or dropped before `at`, and has not been named since. A flush
/// counts only in the same block, as a loop around `at` may write again.
fn follows_a_flush(code: &[Token], at: usize) -> bool {
    let mut depth = 0;
    let mut is_same_block = true;
    for before in (0..at).rev() {
        match text(code, before) {
            "{" if depth == 0 => is_same_block = false,
            "{" => depth -= 1,
            "}" => depth += 1,
            _ => {}
        }
        let is_flushed = is_same_block && reads(code, before + 1, ". flush ( ) ;");
        let is_dropped = follows(code, before, "drop (") && is_an_output(code, text(code, before));
        if depth == 0 && (is_flushed || is_dropped) {
            return !mentions(&code[before + 1..at], code[before].name());
        }
    }
    false
}

/// Whether the statement that makes some `Output` names this variable.
fn is_an_output(code: &[Token], variable: &str) -> bool {
    let mut places =
        new_outputs(code).into_iter().flat_map(|call| back_through_statement(code, call));
    places.any(|at| code[at].name() == variable)
}

/// The places before `end`, back to the last `;`.
fn back_through_statement(code: &[Token], end: usize) -> impl Iterator<Item = usize> {
    (0..end).rev().take_while(|&at| text(code, at) != ";")
}
