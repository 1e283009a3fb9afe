//! Reads what a checker or an interactor has decided, from its exit status and its words.

use super::judgement::Judgement;
use crate::problem::{Fail, Role};
use crate::process::Run;

const SHOWN_LETTERS: usize = 400;

pub enum Ruling {
    Accepts { score: Option<f64>, remarks: String },
    Rejects { reason: String },
}

impl Ruling {
    /// `output` is what the helper in this `role` has printed on standard output.
    pub fn read(role: Role, run: Run, output: &str) -> Result<Self, Fail> {
        let words = run.errors.clone() + output;
        let scores: Vec<f64> = words.lines().filter_map(score).collect();
        let has_message =
            words.lines().any(|line| !line.trim().is_empty() && score(line).is_none());
        // This is how AtCoder's kits reject. An old one goes on to print a second score.
        let is_void = has_message && scores.contains(&0.0);

        let remarks: String = words.trim().chars().take(SHOWN_LETTERS).collect();
        match run.exit_code() {
            Some(0) if !is_void => Ok(Self::Accepts { score: scores.last().copied(), remarks }),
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

/// The number in a line such as `Score = 12345`.
pub fn score(line: &str) -> Option<f64> {
    let (label, number) = line.split_once('=')?;
    if label.trim() != "Score" {
        return None;
    }
    number.trim().parse().ok()
}
