//! What becomes of one run of a solution.

use crate::process::{End, Run, Usage};

/// What a judge would say of a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

/// A verdict, with all that explains it.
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

impl Judgement {
    /// Goes by how the run ended, and accepts any output.
    pub fn of_run(run: Run) -> Self {
        let verdict = match run.end {
            End::Exited(status) if status.success() => Verdict::Accepted,
            End::Exited(_) => Verdict::RuntimeError,
            End::TooSlow => Verdict::TimeLimit,
            End::TooMuchMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
        };
        Self {
            verdict,
            usage: run.usage,
            reason: if run.has_succeeded() { String::new() } else { run.end.to_string() },
            line: 0,
            may_be_right: false,
            errors: run.errors,
            score: None,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Makes it a wrong answer, which has no score.
    pub fn reject(&mut self, reason: String) {
        self.verdict = Verdict::WrongAnswer;
        self.reason = reason;
        self.score = None;
    }
}
