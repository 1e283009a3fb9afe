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
    /// Why it failed, or else what a checker or an interactor said.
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

#[derive(Clone)]
pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub scratch: &'a Scratch,
    pub limits: Limits,
    pub(super) solution: &'a Solution,
    pub(super) checker: Option<PathBuf>,
    pub(super) interactor: Option<PathBuf>,
}

impl<'a> Judge<'a> {
    /// What must be built for it, beside the solution.
    pub const ROLES: [Role; 2] = [Role::Checker, Role::Interactor];

    pub fn new(problem: &'a Problem, solution: &'a Solution, built: &'a Built) -> Result<Self> {
        let [checker, interactor] = Self::ROLES.map(|role| built.program(problem, role));
        let (checker, interactor, name) = (checker?, interactor?, &problem.name);
        if problem.is_scored() && checker.is_none() && interactor.is_none() {
            let own = format!("or write a checker with new.sh {name} --scored");
            Err(format!("nothing scores it: unpack tools.zip into testdata/{name}, {own}"))?;
        }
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
        let lacks_a_score = judgement.score.map_or(self.problem.is_scored(), |it| !it.is_finite());
        let Judgement { verdict, reason, score, .. } = &mut judgement;
        // A contest's `vis` may draw a missing answer without complaint.
        let is_suspect = *score == Some(0.0) && self.problem.tools.is_some();
        if *verdict == Verdict::WrongAnswer && is_untried && self.problem.tools.is_none() {
            *reason += "\nwith no right answer to try it on, its own fault can't be ruled out";
        } else if *verdict == Verdict::Accepted && lacks_a_score {
            Err(format!("the scorer printed no `Score = N` with a finite number\n{reason}"))?;
        } else if is_suspect && files::read(&self.output())?.trim_ascii().is_empty() {
            (*verdict, *score, *reason) = (Verdict::WrongAnswer, None, "it printed nothing".into());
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
        let (Some(checker), Verdict::Accepted) = (self.checker.as_deref(), so_far.verdict) else {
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
            (judgement.verdict, &case.expected, &self.interactor)
            && right != actual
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
        let has_message = words.lines().any(|it| !it.trim().is_empty() && score(it).is_none());
        let scores = Vec::from_iter(words.lines().flat_map(score));
        let score = scores.last().copied().or(self.score);
        let said = format!("{:.400}", words.trim());
        let reason = format!("the {name} rejects it: {said}");
        // This is how AtCoder's tools reject. An old one goes on to print a second score.
        let is_void = has_message && scores.contains(&0.0);
        match helper.exit_code() {
            Some(0) if !is_void && self.verdict != Verdict::Accepted => Ok(self),
            Some(0) if !is_void => Ok(Self { score, reason: said, ..self }),
            Some(0..=2) => Ok(Self { verdict: Verdict::WrongAnswer, reason, score: None, ..self }),
            _ => Err(helper.blame(name).into()),
        }
    }
}

/// Of a line such as `Score = 12345`, as AtCoder's tools print it.
pub(super) fn score(line: &str) -> Option<f64> {
    line.trim().strip_prefix("Score")?.trim().strip_prefix('=')?.trim().parse().ok()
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
