//! Gives a verdict on one run of a solution.

use super::difference;
use crate::basics::{files, Result};
use crate::build::Built;
use crate::problem::{rules::Form, Problem, Role};
use crate::process::scratch::Scratch;
use crate::process::{self, End, Limits, Usage};
use std::path::{Path, PathBuf};

/// A slow loop of `println!` meets the time limit first. This much past the answer gives it away.
const FLOOD_BYTES: u64 = 16 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why it failed.
    pub reason: String,
}

pub struct Judge<'a> {
    pub problem: &'a Problem,
    solution: &'a Path,
    checker: Option<&'a Path>,
    scratch: &'a Scratch,
}

impl<'a> Judge<'a> {
    pub fn new(
        problem: &'a Problem,
        solution: &'a Path,
        built: &'a Built,
        scratch: &'a Scratch,
    ) -> Result<Self> {
        let checker = problem.has(Role::Checker).then(|| built.path(problem, Role::Checker));
        Ok(Self { problem, solution, checker: checker.transpose()?, scratch })
    }

    /// Where the last run's output lies.
    pub fn output(&self) -> PathBuf {
        self.scratch.path("actual")
    }

    /// An error means that no verdict can be given, as when the checker crashes.
    pub fn judge(&self, input: &Path, expected: Option<&Path>) -> Result<Judgement> {
        let empty;
        let expected = match (expected, self.checker) {
            (Some(expected), _) => expected,
            (None, Some(_)) => {
                empty = self.scratch.write("empty", "")?;
                &empty
            }
            (None, None) => {
                return Err("it has no .out file, and the problem has no checker".into())
            }
        };
        let mut judgement = self.run(input)?;
        let size = |path: &Path| files::at(path, path.metadata()).map(|file| file.len());
        if judgement.verdict == Verdict::Accepted {
            if let Some(reason) = self.fault(input, expected)? {
                (judgement.verdict, judgement.reason) = (Verdict::WrongAnswer, reason);
            }
        } else if judgement.verdict == Verdict::TimeLimit
            && size(&self.output())? > 2 * size(expected)? + FLOOD_BYTES
        {
            judgement.verdict = Verdict::OutputLimit;
            judgement.reason.insert_str(0, "far too much output, and ");
        }
        Ok(judgement)
    }

    /// Holds a run to the limits, and accepts any output.
    pub fn run(&self, input: &Path) -> Result<Judgement> {
        let limits = self.problem.rules.limits();
        let run = process::run(&[self.solution.as_ref()], Some(input), &self.output(), limits)?;
        let verdict = match run.end {
            End::Exited(status) if status.success() => Verdict::Accepted,
            End::Exited(_) => Verdict::RuntimeError,
            End::TooSlow => Verdict::TimeLimit,
            End::TooMuchMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
        };
        let reason = if verdict == Verdict::Accepted { String::new() } else { run.describe() };
        Ok(Judgement { verdict, usage: run.usage, reason })
    }

    fn fault(&self, input: &Path, expected: &Path) -> Result<Option<String>> {
        let actual = self.output();
        let Some(checker) = self.checker else {
            let (mut actual, mut expected) = (files::read(&actual)?, files::read(expected)?);
            let rules = &self.problem.rules;
            if rules.form == Form::LeetCode {
                [&mut actual, &mut expected].into_iter().for_each(difference::close_up_lists);
            }
            return Ok(difference::first(&actual, &expected, rules.float_tolerance));
        };
        let command = [checker, input, &actual, expected].map(Path::as_os_str);
        let remarks = self.scratch.path("remarks");
        let run = process::run(&command, None, &remarks, Limits::HELPER)?;
        match run.exit_code() {
            Some(0) => Ok(None),
            Some(1 | 2) => {
                let remarks = run.errors + &String::from_utf8_lossy(&files::read(&remarks)?);
                Ok(Some(format!("the checker rejects it: {:.400}", remarks.trim())))
            }
            _ => Err(format!("the checker failed: {}", run.describe()).into()),
        }
    }
}
