//! Gives a verdict on one run of a solution.

use super::dialogue::{hold, Dialogue, FLOOD_BYTES};
use super::difference;
use crate::basics::{files, Result};
use crate::build::Built;
use crate::problem::{Problem, Role};
use crate::process::scratch::{replace, Scratch};
use crate::process::{self, End, Errors, Limits, Run, Usage};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

/// Listening in delays each turn of a dialogue. Past so many, a second run that we stay out of
/// gives the time.
const FREE_TURNS: u64 = 500;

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
    /// The first line that differs from the expected output, from 0.
    pub line: usize,
    /// The end of the solution's standard error.
    pub errors: String,
}

pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub scratch: &'a Scratch,
    solution: &'a Path,
    checker: Option<&'a Path>,
    interactor: Option<&'a Path>,
}

impl<'a> Judge<'a> {
    /// What must be built for it, beside the solution.
    pub const ROLES: [Role; 2] = [Role::Checker, Role::Interactor];

    pub fn new(problem: &'a Problem, solution: &'a Path, built: &'a Built) -> Result<Self> {
        let helper = |role| problem.has(role).then(|| built.path(problem, role)).transpose();
        let (checker, interactor) = (helper(Role::Checker)?, helper(Role::Interactor)?);
        Ok(Self { problem, scratch: &built.scratch, solution, checker, interactor })
    }

    /// Where the last run's output lies, or its dialogue.
    pub fn output(&self) -> PathBuf {
        self.scratch.path("actual")
    }

    /// An error means that no verdict can be given, as when the checker crashes.
    pub fn judge(&self, input: &Path, expected: Option<&Path>) -> Result<Judgement> {
        if self.interactor.is_some() {
            return self.judge_dialogue(input, expected);
        } else if expected.is_none() && self.checker.is_none() {
            return Err("it has no .out file, and the problem has no checker".into());
        }
        let mut judgement = self.run(input)?;
        let size = |path: &Path| path.metadata().map_or(0, |file| file.len());
        match (judgement.verdict, expected, self.checker) {
            (Verdict::Accepted, Some(expected), None) => {
                let (actual, expected) = (files::read(&self.output())?, files::read(expected)?);
                let (line, reason) =
                    difference::first(&actual, &expected, &self.problem.rules).unzip();
                judgement = Judgement { line: line.unwrap_or(0), ..judgement.rejected(reason) };
            }
            (Verdict::Accepted, ..) => {
                judgement = judgement.rejected(self.ask_checker(input, &self.output(), expected)?)
            }
            // A loop of `println!` meets the time limit first. A checker may take any length.
            (Verdict::TimeLimit, Some(expected), None)
                if size(&self.output()) > 2 * size(expected) + FLOOD_BYTES =>
            {
                judgement.verdict = Verdict::OutputLimit;
                judgement.reason.insert_str(0, "far too much output, and ");
            }
            _ => {}
        }
        Ok(judgement)
    }

    /// Holds a run to the limits, and accepts any output that no interactor rejects.
    pub fn run(&self, input: &Path) -> Result<Judgement> {
        if self.interactor.is_some() {
            return self.judge_dialogue(input, None);
        }
        let (command, limits) = ([self.solution.as_ref()], self.problem.rules.limits());
        Ok(process::run(&command, Some(input), &self.output(), limits, self.scratch)?.into())
    }

    /// Calls the interactor as testlib does: `INPUT LOG [ANSWER]`.
    pub fn converse(
        &self,
        (input, expected): (&Path, Option<&Path>),
        limits: Limits,
        errors: Errors,
        transcript: Option<&mut (dyn Write + Send)>,
    ) -> Result<Dialogue> {
        let (interactor, log) =
            (self.interactor.ok_or("no interactor")?, self.scratch.write("log", "")?);
        let command = [interactor, input, &log].into_iter().chain(expected);
        let command: Vec<_> = command.map(Path::as_os_str).collect();
        hold(self.solution.as_ref(), &command, limits, errors, transcript, self.scratch)
    }

    fn judge_dialogue(&self, input: &Path, expected: Option<&Path>) -> Result<Judgement> {
        let mut transcript = BufWriter::new(replace(&self.output())?);
        let (heard, turns) = self.hear(input, expected, Some(&mut transcript))?;
        if turns <= FREE_TURNS || !matches!(heard.verdict, Verdict::Accepted | Verdict::TimeLimit) {
            return Ok(heard);
        }
        let mut timed = self.hear(input, expected, None)?.0;
        if timed.verdict != heard.verdict && timed.verdict != Verdict::Accepted {
            timed.reason += "\nthe dialogue is that of a run before this one";
        }
        Ok(timed)
    }

    fn hear(
        &self,
        input: &Path,
        expected: Option<&Path>,
        transcript: Option<&mut (dyn Write + Send)>,
    ) -> Result<(Judgement, u64)> {
        let (limits, log) = (self.problem.rules.limits(), self.scratch.path("log"));
        let dialogue = self.converse((input, expected), limits, Errors::Keep, transcript)?;
        let mut judgement = Judgement::from(dialogue.solution);
        if let Some(interactor) = &dialogue.interactor {
            judgement = judgement.rejected(rejection("interactor", interactor, "")?);
        }
        let is_idle = judgement.usage.cpu < limits.time / 20;
        if judgement.verdict == Verdict::Accepted {
            judgement = judgement.rejected(self.ask_checker(input, &log, expected)?);
        } else if judgement.verdict == Verdict::TimeLimit && is_idle {
            judgement.reason +=
                ", and mostly idle: does it flush each question, and read its answer?";
        }
        Ok((judgement, dialogue.turns))
    }

    fn ask_checker(
        &self,
        input: &Path,
        actual: &Path,
        expected: Option<&Path>,
    ) -> Result<Option<String>> {
        let Some(checker) = self.checker else { return Ok(None) };
        let (empty, remarks) = (self.scratch.write("empty", "")?, self.scratch.path("remarks"));
        let command = [checker, input, actual, expected.unwrap_or(&empty)].map(Path::as_os_str);
        let run = process::run(&command, None, &remarks, Limits::HELPER, self.scratch)?;
        rejection("checker", &run, &String::from_utf8_lossy(&files::read(&remarks)?))
    }
}

fn rejection(name: &str, run: &Run, remarks: &str) -> Result<Option<String>> {
    let words = run.errors.clone() + remarks;
    match run.exit_code() {
        Some(0) => Ok(None),
        Some(1 | 2) => Ok(Some(format!("the {name} rejects it: {:.400}", words.trim()))),
        _ => Err(run.blame(name).into()),
    }
}

impl Judgement {
    fn rejected(self, reason: Option<String>) -> Self {
        match reason {
            Some(reason) => Self { verdict: Verdict::WrongAnswer, reason, ..self },
            None => self,
        }
    }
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
        Self { verdict, usage, reason, line: 0, errors }
    }
}
