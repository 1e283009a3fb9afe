//! Gives a verdict on one run of a solution.

use super::difference;
use crate::basics::{files, Result};
use crate::build::{solution::Solution, Built};
use crate::problem::{cases::Case, Problem, Role};
use crate::process::{self, scratch::Scratch, End, Limits, Run, Usage};
use std::path::{Path, PathBuf};

/// So much more output than is called for tells a flood from a slow solution.
pub const FLOOD_BYTES: u64 = 16 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    /// Within the limits, but nothing has looked at the answer.
    Ran,
    /// No verdict on the solution is possible.
    Trouble,
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why it failed.
    pub reason: String,
    /// The first line that differs from the expected output, from 0.
    pub line: usize,
    /// Whether an output that differs from the expected one could be another right answer.
    pub may_be_right: bool,
    /// The end of the solution's standard error.
    pub errors: String,
    /// What the checker or the interactor gave an answer that it accepted.
    pub score: Option<f64>,
}

pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub scratch: &'a Scratch,
    pub limits: Limits,
    pub(super) solution: &'a Solution,
    checker: Option<&'a Path>,
    pub(super) interactor: Option<&'a Path>,
}

impl<'a> Judge<'a> {
    /// What must be built for it, beside the solution.
    pub const ROLES: [Role; 2] = [Role::Checker, Role::Interactor];

    pub fn new(problem: &'a Problem, solution: &'a Solution, built: &'a Built) -> Result<Self> {
        let helper = |role| problem.has(role).then(|| built.helper(problem, role)).transpose();
        let (checker, interactor) = (helper(Role::Checker)?, helper(Role::Interactor)?);
        let limits = problem.rules.limits();
        Ok(Self { problem, scratch: &built.scratch, limits, solution, checker, interactor })
    }

    /// Where the last run's output lies, or its dialogue.
    pub fn output(&self) -> PathBuf {
        self.scratch.path("actual")
    }

    /// An error means that no verdict can be given, as when the checker crashes.
    pub fn judge(&self, case: &Case) -> Result<Judgement> {
        for (expected, rival) in case.expected.iter().cycle().zip(&case.rivals) {
            let (one, other) = (files::read(expected)?, files::read(rival)?);
            let differ = |a, b| difference::first(a, b, &self.problem.rules).is_some();
            if differ(&one, &other) && differ(&other, &one) && one != other {
                Err(format!("{} and {} differ: remove one", expected.display(), rival.display()))?;
            }
        }
        let mut judgement = self.weigh(self.run(case)?, case)?;
        let is_untried = self.interactor.is_some() || case.expected.is_none();
        if judgement.verdict == Verdict::WrongAnswer && is_untried {
            judgement.reason +=
                "\nwith no right answer to try it on, its own fault can't be ruled out";
        }
        Ok(judgement)
    }

    /// Judges the output of a run, unless an interactor has done so.
    pub(super) fn weigh(&self, mut judgement: Judgement, case: &Case) -> Result<Judgement> {
        if self.interactor.is_some() {
            return Ok(judgement);
        } else if self.checker.is_some() {
            return self.check(judgement, case, &self.output());
        }
        let expected =
            case.expected.as_ref().ok_or("it has no .out file, and there is no checker")?;
        let (actual, expected) = (files::read(&self.output())?, files::read(expected)?);
        let is_flood = actual.len() as u64 > 2 * expected.len() as u64 + FLOOD_BYTES;
        let found = difference::first(&actual, &expected, &self.problem.rules);
        if let (Verdict::Accepted, Some((line, reason))) = (judgement.verdict, found) {
            judgement = Judgement { verdict: Verdict::WrongAnswer, line, reason, ..judgement };
            judgement.may_be_right = difference::may_be_another_answer(&actual, &expected);
        } else if judgement.verdict == Verdict::TimeLimit && is_flood {
            // A loop of `println!` meets the time limit first.
            judgement.verdict = Verdict::OutputLimit;
            judgement.reason.insert_str(0, "far too much output, and ");
        }
        Ok(judgement)
    }

    /// Holds a run to the limits, and accepts any output that no interactor rejects.
    pub fn run(&self, case: &Case) -> Result<Judgement> {
        if self.interactor.is_some() {
            return self.judge_dialogue(case);
        }
        let (command, limits) = ([&self.solution.program], self.limits);
        Ok(process::run(&command, Some(&case.input), &self.output(), limits, self.scratch)?.into())
    }

    /// Lets the checker, if there is one, overrule a run that has passed `so_far`.
    pub(super) fn check(&self, so_far: Judgement, case: &Case, actual: &Path) -> Result<Judgement> {
        let (Some(checker), Verdict::Accepted) = (self.checker, so_far.verdict) else {
            return Ok(so_far);
        };
        let (empty, remarks) = (self.scratch.write("empty", "")?, self.scratch.path("remarks"));
        let ask = |output: &Path| {
            let command = [checker, &case.input, output, case.expected.as_ref().unwrap_or(&empty)];
            let run = process::run(&command, None, &remarks, Limits::HELPER, self.scratch)?;
            let remarks = String::from_utf8_lossy(&files::read(&remarks)?).into_owned();
            so_far.clone().judged_by("checker", &run, &remarks)
        };
        let judgement = ask(actual)?;
        // A checker that misreads the case rejects any output. An interactor's log is no output.
        if let (Verdict::WrongAnswer, Some(right), None) =
            (judgement.verdict, &case.expected, self.interactor)
            && let Judgement { verdict: Verdict::WrongAnswer, reason, .. } = ask(right)?
        {
            let doubt = "the fault can't be placed, as the checker rejects the expected output too";
            Err(format!("{doubt}\noutput: {}\nexpected: {reason}", judgement.reason))?;
        }
        Ok(judgement)
    }
}

impl Judgement {
    /// Heeds the exit status of a checker or an interactor.
    pub(super) fn judged_by(self, name: &str, helper: &Run, remarks: &str) -> Result<Self> {
        let words = helper.errors.clone() + remarks;
        let reason = format!("the {name} rejects it: {:.400}", words.trim());
        match helper.exit_code() {
            Some(0) if self.verdict != Verdict::Accepted => Ok(self),
            Some(0) => Ok(Self { score: score(words.lines()).or(self.score), ..self }),
            Some(1 | 2) => Ok(Self { verdict: Verdict::WrongAnswer, reason, score: None, ..self }),
            _ => Err(helper.blame(name).into()),
        }
    }
}

/// The last line such as `Score = 12345`, as AtCoder's testers print it.
pub(super) fn score<'a>(lines: impl Iterator<Item = &'a str>) -> Option<f64> {
    let number = |line: &str| line.trim().strip_prefix("Score =")?.trim().parse().ok();
    lines.filter_map(number).filter(|score: &f64| score.is_finite()).last()
}

impl From<Run> for Judgement {
    fn from(Run { end, usage, errors }: Run) -> Self {
        let verdict = match end {
            End::Exited(status) if status.success() => Verdict::Accepted,
            End::Exited(_) => Verdict::RuntimeError,
            End::TooSlow => Verdict::TimeLimit,
            End::TooMuchMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
        };
        let reason = if verdict == Verdict::Accepted { String::new() } else { end.to_string() };
        Self { verdict, usage, reason, line: 0, may_be_right: false, errors, score: None }
    }
}
