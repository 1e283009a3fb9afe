//! Prints verdicts, a line for each, and counts them.

use super::excerpt::printable;
use super::{figures, takes_colour};
use crate::basics::Result;
use crate::judging::judgement::{Judgement, Verdict};
use crate::problem::Fail;
use std::io::{IsTerminal, Write};

const NAME_WIDTH: usize = 44;
const LINE_WIDTH: usize = 500;
const LISTED_NAMES: usize = 4;

const GREEN: &str = "\x1b[32m";
const BOLD_RED: &str = "\x1b[1;31m";
const NO_COLOUR: &str = "\x1b[0m";

/// What stands after a name.
#[derive(Clone, Copy)]
pub enum Mark {
    Verdict(Verdict),
    /// Within the limits, but nothing has looked at the answer.
    Ran,
    Fail,
}

impl Mark {
    fn label(self) -> &'static str {
        match self {
            Self::Verdict(Verdict::Accepted) => "AC",
            Self::Verdict(Verdict::WrongAnswer) => "WA",
            Self::Verdict(Verdict::TimeLimit) => "TLE",
            Self::Verdict(Verdict::MemoryLimit) => "MLE",
            Self::Verdict(Verdict::OutputLimit) => "OLE",
            Self::Verdict(Verdict::RuntimeError) => "RE",
            Self::Ran => "ran",
            Self::Fail => "FAIL",
        }
    }

    fn is_a_pass(self) -> bool {
        matches!(self, Self::Verdict(Verdict::Accepted) | Self::Ran)
    }
}

/// The lines of one script's verdicts, and their totals.
pub struct Report {
    stream: Box<dyn Write>,
    has_colour: bool,
    pass_count: usize,
    failures: Vec<Failure>,
}

/// An entry to name again at the end.
struct Failure {
    /// `PROBLEM` or `PROBLEM/CASE`.
    name: String,
    mark: Mark,
}

impl Failure {
    fn problem(&self) -> &str {
        self.name.split_once('/').map_or(&self.name, |(problem, _)| problem)
    }
}

impl Report {
    pub fn to(stream: impl Write + IsTerminal + 'static) -> Self {
        let has_colour = takes_colour(&stream);
        Self { stream: Box::new(stream), has_colour, pass_count: 0, failures: Vec::new() }
    }

    pub fn verdict(&mut self, name: &str, judgement: &Judgement, details: &str) -> Result<()> {
        let time = figures::time(judgement.usage.time);
        let memory = figures::memory(judgement.usage.memory);
        let figures = format!("{time}  {memory}{}", figures::score(judgement.score));
        self.entry(name, Mark::Verdict(judgement.verdict), &figures, details)
    }

    pub fn fail(&mut self, name: &str, fail: &Fail) -> Result<()> {
        self.entry(name, Mark::Fail, "", &fail.to_string())
    }

    /// Prints and counts one line, with the lines of `details` indented under it.
    pub fn entry(&mut self, name: &str, mark: Mark, figures: &str, details: &str) -> Result<()> {
        let name = printable(name, LINE_WIDTH);
        let mut label = format!("{:3}", mark.label());
        if self.has_colour {
            let colour = if mark.is_a_pass() { GREEN } else { BOLD_RED };
            label = format!("{colour}{label}{NO_COLOUR}");
        }
        writeln!(self.stream, "{name:NAME_WIDTH$} {label}{figures}")?;
        for line in details.lines() {
            writeln!(self.stream, "    {}", printable(line, LINE_WIDTH))?;
        }
        if mark.is_a_pass() {
            self.pass_count += 1;
        } else {
            self.failures.push(Failure { name, mark });
        }
        Ok(())
    }

    /// Prints a line that is about no single case.
    pub fn remark(&mut self, line: &str) -> Result<()> {
        writeln!(self.stream, "{line}")?;
        Ok(())
    }

    /// Prints the failures, a line for each problem, and the totals. Says whether something passed
    /// and nothing failed.
    pub fn finish(mut self) -> Result<bool> {
        for failures in self.failures.chunk_by(|one, other| one.problem() == other.problem()) {
            let entries: Vec<String> = failures
                .iter()
                .map(|failure| format!("{} {}", failure.name, failure.mark.label()))
                .collect();
            writeln!(self.stream, "failed: {}", first_few(&entries))?;
        }
        writeln!(self.stream, "{} passed, {} failed", self.pass_count, self.failures.len())?;
        Ok(self.failures.is_empty() && self.pass_count > 0)
    }
}

/// Such as `a, b, c, d and 3 more`.
pub fn first_few(names: &[String]) -> String {
    let (first, rest) = names.split_at(names.len().min(LISTED_NAMES));
    let list = printable(&first.join(", "), LINE_WIDTH);
    if rest.is_empty() {
        list
    } else {
        format!("{list} and {} more", rest.len())
    }
}
