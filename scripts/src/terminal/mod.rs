//! What the user sees, pastes and copies. It decides nothing.

pub mod clipboard;
pub mod evidence;
pub mod excerpt;
pub mod figures;
pub mod keyboard;
pub mod report;
pub mod scores;

use std::io::{IsTerminal, Write};

/// Prints a line. Unlike `println!`, it lets the work go on where nobody reads, as after `| head`.
pub fn say(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn say_saved(problem: &str, case: &str, has_answer: bool) {
    let answer = if has_answer { " and .out" } else { "" };
    say(format!("saved testdata/{problem}/{case}.in{answer}"));
}

pub fn takes_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}
