//! What is shown of a run that failed.

use super::excerpt::{excerpt, printable, Focus, Size};
use crate::judging::judgement::{Judgement, Verdict};
use crate::judging::trial::Trial;

const WIDTH: usize = 160;
const INPUT: Size = Size { lines: 8, width: WIDTH };
const OUTPUT: Size = Size { lines: 5, width: WIDTH };
const DIALOGUE: Size = Size { lines: 10, width: WIDTH };
const ERRORS: Size = Size { lines: 12, width: WIDTH };

/// The reason, and a few lines each of the input, the outputs and standard error.
pub fn in_full(trial: &Trial) -> String {
    let judgement = &trial.judgement;
    let mut parts =
        vec![judgement.reason.clone(), excerpt("input", &trial.input, Focus::Start, INPUT)];
    if trial.is_dialogue {
        parts.push(end_of_dialogue(&trial.actual));
    } else {
        let difference = Focus::Line(judgement.line);
        if let Some(expected) = &trial.expected {
            parts.push(excerpt("expected", expected, difference, OUTPUT));
        }
        // A run that was cut short tells most by how far it came.
        let focus = if judgement.verdict == Verdict::WrongAnswer { difference } else { Focus::End };
        parts.push(excerpt("output", &trial.actual, focus, OUTPUT));
    }
    parts.extend(end_of_errors(&judgement.errors));
    parts.join("\n")
}

/// The reason, and the end of standard error.
pub fn in_brief(judgement: &Judgement) -> String {
    match end_of_errors(&judgement.errors) {
        Some(errors) => format!("{}\n{errors}", judgement.reason),
        None => judgement.reason.clone(),
    }
}

/// The reason, and for a run that was cut short the last line of standard error.
pub fn in_one_line(judgement: &Judgement) -> String {
    let mut parts: Vec<&str> = judgement.reason.lines().map(str::trim).collect();
    if judgement.verdict != Verdict::WrongAnswer {
        parts.extend(judgement.errors.lines().last().map(str::trim));
    }
    printable(&parts.join("; "), WIDTH)
}

pub fn end_of_dialogue(transcript: &[u8]) -> String {
    excerpt("dialogue (> solution, < interactor)", transcript, Focus::End, DIALOGUE)
}

/// Only the end of standard error was kept, so its lines are shown with no numbers.
fn end_of_errors(errors: &str) -> Option<String> {
    if errors.is_empty() {
        return None;
    }
    let lines: Vec<&str> = errors.lines().collect();
    let hidden_count = lines.len().saturating_sub(ERRORS.lines);
    let title = if hidden_count > 0 { "end of standard error" } else { "standard error" };
    Some(excerpt(title, lines[hidden_count..].join("\n").as_bytes(), Focus::End, ERRORS))
}
