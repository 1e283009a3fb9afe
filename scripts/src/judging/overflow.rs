//! Finds out whether a solution overflows on a case, and where.

use super::judge::Judge;
use crate::build::solution::Solution;
use crate::problem::cases::Case;
use crate::process::Limits;

/// The folders of the user's code, as a panic or a backtrace names them.
const OWN_FOLDERS: [&str; 2] = ["problems/", "shared/src/"];

/// A panic that only overflow checks bring about.
pub struct Overflow {
    /// Such as `attempt to add with overflow`.
    pub message: String,
    /// Such as `problems/a/src/main.rs:7:5`, if it is known.
    pub place: Option<String>,
}

impl Judge<'_> {
    /// Runs the case with another build of the solution, which has overflow checks.
    pub fn find_overflow(&self, with_checks: &Solution, case: &Case) -> Option<Overflow> {
        // An overflow within std, as in `sum` or `pow`, names the user's line only in a backtrace.
        let limits = Limits { prints_backtrace: true, ..self.limits.with_room_for_checks() };
        let judge = Judge { solution: with_checks, limits, ..*self };
        Overflow::read(&judge.run(case).ok()?.errors)
    }
}

impl Overflow {
    /// From the standard error of a run.
    fn read(errors: &str) -> Option<Self> {
        const LAST_WORDS: &str = " with overflow";
        let panic = &errors[errors.find("panicked at")?..];
        let message_start = panic.find("attempt to ")?;
        let message_end = panic.find(LAST_WORDS)? + LAST_WORDS.len();
        let message = panic.get(message_start..message_end)?.to_owned();
        Some(Self { message, place: panic.lines().find_map(own_place) })
    }
}

/// The place that ends the line, if it is in the user's code.
fn own_place(line: &str) -> Option<String> {
    // A backtrace puts the folder in which rustc ran before the path.
    let start = OWN_FOLDERS.iter().filter_map(|folder| line.rfind(folder)).max()?;
    Some(line[start..].trim_end_matches(':').to_owned())
}
