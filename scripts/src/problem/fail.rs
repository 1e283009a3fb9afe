//! Why a problem or a case gets `FAIL` in place of a verdict.

use super::settings::{approximation_note, Edition, Release};
use super::Role;
use crate::basics::Error;
use crate::process::Run;
use std::fmt;
use std::path::PathBuf;

const SHOWN_ERROR_LINES: usize = 8;

/// A `problem` here is a problem's name, and `advice` is empty or continues the sentence.
#[derive(Debug)]
pub enum Fail {
    DoesNotCompile {
        problem: String,
        edition: Edition,
        rustc: PathBuf,
        advice: String,
    },
    TooNewForTheJudge {
        problem: String,
        release: Release,
    },
    /// It compiles with its local `main`, which LeetCode doesn't get, and not without.
    NeedsLocalCode {
        problem: String,
        advice: String,
    },
    HelperDoesNotCompile {
        program: String,
    },
    KitDoesNotBuild {
        folder: PathBuf,
    },
    NothingScoresIt {
        problem: String,
    },
    NoCase {
        problem: String,
        is_interactive: bool,
    },
    NoExpectedOutput,
    ExpectedOutputsDiffer {
        one: PathBuf,
        other: PathBuf,
    },
    HelperFailed {
        role: Role,
        run: Run,
    },
    /// The interactor failed before the solution had printed anything.
    InteractorFailedAlone {
        run: Run,
    },
    /// Each holds what the checker said of that output.
    CheckerRejectsBoth {
        actual: String,
        expected: String,
    },
    NoScore {
        remarks: String,
    },
    /// A local `main` ended the process in which further cases were to run.
    MainExits,
    /// What would stop any script, such as a broken manifest or a file that can't be read.
    Error(Error),
}

impl fmt::Display for Fail {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::DoesNotCompile { problem, edition, rustc, advice } => {
                let rustc = rustc.display();
                format!("{problem} does not compile in edition {edition} with {rustc}{advice}")
            }
            Self::TooNewForTheJudge { problem, release } => {
                let note = approximation_note(*release);
                format!("{problem} seems too new for the judge's rustc {release} ({note})")
            }
            Self::NeedsLocalCode { problem, advice } => {
                format!("{problem} needs code that only the local `main` brings{advice}")
            }
            Self::HelperDoesNotCompile { program } => format!("{program} does not compile"),
            Self::KitDoesNotBuild { folder } => format!("{} does not build", folder.display()),
            Self::NothingScoresIt { problem } => format!(
                "nothing scores it: unpack tools.zip into testdata/{problem}, \
                 or write a checker with new.sh {problem} --scored"
            ),
            Self::NoCase { problem, is_interactive: true } => {
                format!("no case in testdata/{problem}: write an .in file there for the interactor")
            }
            Self::NoCase { problem, is_interactive: false } => {
                format!("no case in testdata/{problem}: save one with sample.sh {problem}")
            }
            Self::NoExpectedOutput => "it has no .out file, and there is no checker".to_owned(),
            Self::ExpectedOutputsDiffer { one, other } => {
                format!("{} and {} differ: remove one", one.display(), other.display())
            }
            Self::HelperFailed { role, run } => failure_of(*role, run),
            Self::InteractorFailedAlone { run } => {
                failure_of(Role::Interactor, run) + "\nthe solution had printed nothing yet"
            }
            Self::CheckerRejectsBoth { actual, expected } => format!(
                "the fault can't be placed, as the checker rejects the expected output too\n\
                 output: {actual}\nexpected: {expected}"
            ),
            Self::NoScore { remarks } => {
                format!("the scorer printed no `Score = N` with a finite number\n{remarks}")
            }
            Self::MainExits => {
                "`main` must return and not exit, as LeetCode runs all cases in one process".into()
            }
            Self::Error(error) => error.to_string(),
        };
        text.write_str(&cause)
    }
}

/// How a helper ended, and its last lines on standard error.
fn failure_of(role: Role, run: &Run) -> String {
    let mut text = format!("the {} failed: {}", role.noun(), run.end);
    let hidden_count = run.errors.lines().count().saturating_sub(SHOWN_ERROR_LINES);
    for line in run.errors.lines().skip(hidden_count) {
        text += &format!("\n{line:.200}");
    }
    text
}

impl std::error::Error for Fail {}

impl From<Error> for Fail {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<std::io::Error> for Fail {
    fn from(error: std::io::Error) -> Self {
        Self::Error(error.into())
    }
}
