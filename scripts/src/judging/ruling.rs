//! Reads what a checker or an interactor has decided, from its exit status and its words.

use super::judgement::Judgement;
use crate::problem::{Fail, Problem, Role};
use crate::process::Run;

const SHOWN_LETTERS: usize = 400;

/// What a checker or an interactor has decided about an answer.
pub enum Ruling {
    Accepts { score: Option<f64>, remarks: String },
    Rejects { reason: String },
}

impl Ruling {
    /// `output` is what the problem's helper in this `role` has printed on standard output.
    pub fn read(problem: &Problem, role: Role, run: Run, output: &str) -> Result<Self, Fail> {
        let words = run.errors.clone() + output;
        let is_of_a_kit = problem.has_kit_helper(role);
        let scores =
            if is_of_a_kit { kits_scores(&words, output) } else { scores(&words, "Score") };
        let line_count = words.lines().filter(|line| !line.trim().is_empty()).count();
        let has_message = line_count > scores.len();

        // Kits reject with status 0. Most print the cause and a score of 0. An old kit prints a
        // second score after that, so a 0 counts wherever it stands. Some testers print the cause
        // alone, which must be told from their advice on how to call them.
        let is_called_wrongly = words.trim_start().starts_with("Usage");
        let is_a_tester = is_of_a_kit && role == Role::Interactor;
        let gives_cause_alone = is_a_tester && scores.is_empty() && !is_called_wrongly;
        let rejects_in_words = has_message && (scores.contains(&0.0) || gives_cause_alone);

        let remarks: String = words.trim().chars().take(SHOWN_LETTERS).collect();
        match run.exit_code() {
            Some(0) if !rejects_in_words => {
                Ok(Self::Accepts { score: scores.last().copied(), remarks })
            }
            // As in testlib, 1 is a wrong answer and 2 a wrong format. Any higher status is a
            // fault.
            Some(0..=2) => {
                Ok(Self::Rejects { reason: format!("the {} rejects it: {remarks}", role.noun()) })
            }
            _ => Err(Fail::HelperFailed { role, run }),
        }
    }

    /// A rejection overrules any verdict. An acceptance changes none.
    pub fn apply_to(self, judgement: &mut Judgement) {
        match self {
            Self::Rejects { reason } => judgement.reject(reason),
            Self::Accepts { score, remarks } if judgement.is_accepted() => {
                judgement.score = score.or(judgement.score);
                judgement.reason = remarks;
            }
            Self::Accepts { .. } => {}
        }
    }
}

pub fn is_score_line(line: &str) -> bool {
    !scores(line, "Score").is_empty()
}

/// The number of each line that reads `LABEL = NUMBER`. The label must be all that stands before
/// the `=`, as a cause or a statistic may end in the same way.
fn scores(text: &str, label: &str) -> Vec<f64> {
    let equations = text.lines().filter_map(|line| line.split_once('='));
    let labelled = equations.filter(|(left, _)| left.trim() == label);
    labelled.filter_map(|(_, number)| number.trim().parse().ok()).collect()
}

/// A few kits call the score `Total Cost`, or print it as the whole of their standard `output`.
fn kits_scores(words: &str, output: &str) -> Vec<f64> {
    for label in ["Score", "Total Cost"] {
        let scores = scores(words, label);
        if !scores.is_empty() {
            return scores;
        }
    }
    output.trim().parse().into_iter().collect()
}
