//! What is shown of a run that failed.

use super::excerpt::{excerpt, printable, END, START};
use crate::basics::{files, Result};
use crate::judging::judge::{Judge, Judgement, Verdict};
use crate::problem::{cases::Case, Role};

const WIDTH: usize = 160;
const ERROR_LINES: usize = 12;

/// The reason, and a few lines each of the input, the outputs and standard error.
pub fn in_full(judge: &Judge, case: &Case, judgement: &Judgement) -> Result<String> {
    let Judgement { verdict, line, .. } = *judgement;
    let mut parts = vec![excerpt("input", &files::read(&case.input)?, START, 8, WIDTH)];
    let output = files::read(&judge.output())?;
    if judge.problem.has(Role::Interactor) {
        parts.push(end_of_dialogue(&output));
    } else {
        let expected = case.expected.as_deref().map(files::read).transpose()?;
        parts.extend(expected.map(|expected| excerpt("expected", &expected, line, 5, WIDTH)));
        // A run that was cut short tells most by how far it came.
        let around = if verdict == Verdict::WrongAnswer { line } else { END };
        parts.push(excerpt("output", &output, around, 5, WIDTH));
    }
    Ok(format!("{}\n{}{}", judgement.reason, parts.join("\n"), end_of_errors(judgement)))
}

pub fn in_one_line(judgement: &Judgement) -> String {
    let last_words =
        judgement.errors.lines().last().filter(|_| judgement.verdict != Verdict::WrongAnswer);
    let parts: Vec<_> = judgement.reason.lines().chain(last_words).map(str::trim).collect();
    printable(&parts.join("; "), WIDTH)
}

/// Why a run failed, and the end of its standard error.
pub fn explained(judgement: &Judgement) -> String {
    judgement.reason.clone() + &end_of_errors(judgement)
}

fn end_of_errors(Judgement { errors, .. }: &Judgement) -> String {
    let lines: Vec<_> = errors.lines().collect();
    let last = lines[lines.len().saturating_sub(ERROR_LINES)..].join("\n");
    let title = if lines.len() > ERROR_LINES { "end of standard error" } else { "standard error" };
    match errors.is_empty() {
        true => String::new(),
        false => format!("\n{}", excerpt(title, last.as_bytes(), END, ERROR_LINES, WIDTH)),
    }
}

pub fn end_of_dialogue(transcript: &[u8]) -> String {
    excerpt("dialogue (> solution, < interactor)", transcript, END, 10, WIDTH)
}
