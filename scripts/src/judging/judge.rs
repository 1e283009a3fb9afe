//! Runs a solution on a case, and gives the verdict.

use super::difference;
use super::judgement::{Judgement, Verdict};
use super::ruling::Ruling;
use crate::basics::{files, Result};
use crate::build::{helpers::Helpers, solution::Solution};
use crate::problem::{cases::Case, Fail, Problem, Role};
use crate::process::{self, scratch::Scratch, Limits};
use std::path::{Path, PathBuf};

/// So much more output than is called for tells a flood from a slow solution.
pub(super) const FLOOD_BYTES: u64 = 16 << 10;
/// The file in the scratch folder that gets the solution's output.
pub(super) const OUTPUT_FILE: &str = "actual";

/// The programs and the limits that decide one problem's cases.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub solution: &'a Solution,
    pub checker: Option<&'a Path>,
    pub interactor: Option<&'a Path>,
    pub limits: Limits,
    pub scratch: &'a Scratch,
}

impl<'a> Judge<'a> {
    /// The helpers that it needs, where the problem has them.
    pub const ROLES: [Role; 2] = [Role::Checker, Role::Interactor];

    pub fn new(
        problem: &'a Problem,
        solution: &'a Solution,
        helpers: &'a Helpers,
        scratch: &'a Scratch,
    ) -> Result<Self, Fail> {
        let checker = helpers.get(&Role::Checker).map(PathBuf::as_path);
        let interactor = helpers.get(&Role::Interactor).map(PathBuf::as_path);
        if problem.is_scored() && checker.is_none() && interactor.is_none() {
            return Err(Fail::NothingScoresIt { problem: problem.name.clone() });
        }
        Ok(Self { problem, solution, checker, interactor, limits: problem.rules.limits(), scratch })
    }

    /// Where the last run's output lies, or its dialogue.
    pub fn output(&self) -> PathBuf {
        self.scratch.path(OUTPUT_FILE)
    }

    pub fn judge(&self, case: &Case) -> Result<Judgement, Fail> {
        self.require_one_answer(case)?;
        let mut judgement = self.run(case)?;
        self.judge_output(&mut judgement, case)?;
        match judgement.verdict {
            Verdict::Accepted => self.check_score(&mut judgement)?,
            Verdict::WrongAnswer if self.is_untried_on(case) => {
                judgement.reason +=
                    "\nwith no right answer to try it on, its own fault can't be ruled out";
            }
            _ => {}
        }
        Ok(judgement)
    }

    /// Holds a run to the limits, and accepts any output that no interactor rejects.
    pub fn run(&self, case: &Case) -> Result<Judgement, Fail> {
        if self.interactor.is_some() {
            return self.judge_dialogue(case);
        }
        let command = [&self.solution.program];
        let input = Some(case.input.as_path());
        let run = process::run(&command, input, &self.output(), self.limits, self.scratch)?;
        Ok(Judgement::of_run(run))
    }

    /// Where several files claim to be the expected output, they must agree.
    fn require_one_answer(&self, case: &Case) -> Result<(), Fail> {
        let Some(expected) = &case.expected else { return Ok(()) };
        let rules = &self.problem.rules;
        for rival in &case.rivals {
            let (one, other) = (files::read(expected)?, files::read(rival)?);
            let agree = one == other
                || difference::first(&one, &other, rules).is_none()
                || difference::first(&other, &one, rules).is_none();
            if !agree {
                let (one, other) = (expected.clone(), rival.clone());
                return Err(Fail::ExpectedOutputsDiffer { one, other });
            }
        }
        Ok(())
    }

    /// Judges the output of the last run, unless an interactor has done so.
    pub(super) fn judge_output(&self, judgement: &mut Judgement, case: &Case) -> Result<(), Fail> {
        if self.interactor.is_some() {
            Ok(())
        } else if self.checker.is_some() {
            self.consult_checker(judgement, case, &self.output())
        } else {
            self.compare_output(judgement, case)
        }
    }

    fn compare_output(&self, judgement: &mut Judgement, case: &Case) -> Result<(), Fail> {
        let Some(expected) = &case.expected else { return Err(Fail::NoExpectedOutput) };
        let (actual, expected) = (files::read(&self.output())?, files::read(expected)?);
        // A loop of `println!` meets the time limit before it meets that on output.
        let is_flood = actual.len() as u64 > 2 * expected.len() as u64 + FLOOD_BYTES;
        if judgement.verdict == Verdict::TimeLimit && is_flood {
            judgement.verdict = Verdict::OutputLimit;
            judgement.reason.insert_str(0, "far too much output, and ");
        }
        if judgement.is_accepted()
            && let Some(difference) = difference::first(&actual, &expected, &self.problem.rules)
        {
            judgement.reject(difference.description);
            judgement.line = difference.line;
            judgement.may_be_right = difference::may_be_another_answer(&actual, &expected);
        }
        Ok(())
    }

    /// Lets the checker, if there is one, judge the file `actual` of a run that has passed so far.
    pub(super) fn consult_checker(
        &self,
        judgement: &mut Judgement,
        case: &Case,
        actual: &Path,
    ) -> Result<(), Fail> {
        let Some(checker) = self.checker else { return Ok(()) };
        if !judgement.is_accepted() {
            return Ok(());
        }
        let ruling = self.ask_checker(checker, case, actual)?;
        // A checker that also rejects the expected output is at fault itself. With an interactor
        // that can't be tried, as the checker then reads a log and not an output.
        if let Ruling::Rejects { reason: of_actual } = &ruling
            && let Some(expected) = &case.expected
            && expected != actual
            && self.interactor.is_none()
            && let Ruling::Rejects { reason: of_expected } =
                self.ask_checker(checker, case, expected)?
        {
            return Err(Fail::CheckerRejectsBoth {
                actual: of_actual.clone(),
                expected: of_expected,
            });
        }
        ruling.apply_to(judgement);
        Ok(())
    }

    fn ask_checker(&self, checker: &Path, case: &Case, output: &Path) -> Result<Ruling, Fail> {
        let expected = match &case.expected {
            Some(expected) => expected.clone(),
            None => self.scratch.write("empty", "")?,
        };
        let command = [checker, &case.input, output, &expected];
        let remarks = self.scratch.path("remarks");
        let run = process::run(&command, None, &remarks, Limits::HELPER, self.scratch)?;
        let remarks = files::read(&remarks)?;
        Ruling::read(self.problem, Role::Checker, run, &String::from_utf8_lossy(&remarks))
    }

    /// An accepted answer to a scored problem must have a score.
    fn check_score(&self, judgement: &mut Judgement) -> Result<(), Fail> {
        let is_missing = judgement.score.is_none() && self.problem.is_scored();
        if is_missing || judgement.score.is_some_and(|score| !score.is_finite()) {
            return Err(Fail::NoScore { remarks: judgement.reason.clone() });
        }
        // A kit may give a missing answer 0 without complaint.
        if self.problem.kit.is_some()
            && judgement.score == Some(0.0)
            && files::read(&self.output())?.trim_ascii().is_empty()
        {
            judgement.reject("it printed nothing".to_owned());
        }
        Ok(())
    }

    /// Whether the user's own helper judges this case without having accepted a right answer to it.
    fn is_untried_on(&self, case: &Case) -> bool {
        self.problem.kit.is_none() && (self.interactor.is_some() || case.expected.is_none())
    }
}
