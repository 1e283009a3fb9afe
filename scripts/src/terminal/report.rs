//! Prints verdicts, a line for each, and counts them.

use super::evidence::{in_full, in_one_line};
use super::excerpt::printable;
use crate::basics::Result;
use crate::judging::judge::{Judge, Judgement, Verdict};
use crate::problem::{cases, Role};
use crate::process::{Usage, MEGABYTE};
use std::io::{IsTerminal, Write};

const NAME_WIDTH: usize = 44;
/// Of one problem. Each later failure gets one line.
const FAILURES_IN_FULL: usize = 3;

pub struct Report {
    stream: Box<dyn Write>,
    colour: bool,
    passed: usize,
    failed: usize,
}

impl Report {
    pub fn to(stream: impl Write + IsTerminal + 'static) -> Self {
        Self { colour: takes_colour(&stream), stream: Box::new(stream), passed: 0, failed: 0 }
    }

    /// Judges every case of a problem.
    pub fn cases(&mut self, judge: &Judge) -> Result<()> {
        let problem = &judge.problem.name;
        let cases = cases::find(&judge.problem.testdata)?;
        if cases.is_empty() {
            let advice = match judge.problem.has(Role::Interactor) {
                true => "write an .in file there for the interactor".to_owned(),
                false => format!("save one with sample.sh {problem}"),
            };
            return self.trouble(problem, &format!("no case in testdata/{problem}: {advice}"));
        }
        let mut failures = 0;
        for case in cases {
            let name = format!("{problem}/{}", case.name);
            match judge.judge(&case.input, case.expected.as_deref()) {
                Ok(passed) if passed.verdict == Verdict::Accepted => {
                    self.verdict(&name, &passed, "")?
                }
                Ok(failed) => {
                    failures += 1;
                    let details = if failures <= FAILURES_IN_FULL {
                        in_full(judge, &case, &failed)?
                    } else {
                        in_one_line(&failed)
                    };
                    self.verdict(&name, &failed, &details)?
                }
                Err(error) => self.trouble(&name, &error.to_string())?,
            }
        }
        if failures > FAILURES_IN_FULL {
            let advice = format!("run.sh {problem} CASE shows all that another case prints");
            writeln!(
                self.stream,
                "the first {FAILURES_IN_FULL} failures stand in full, and {advice}"
            )?;
        }
        Ok(())
    }

    pub fn verdict(&mut self, name: &str, judgement: &Judgement, details: &str) -> Result<()> {
        let (verdict, [time, memory]) = (judgement.verdict, figures(judgement.usage));
        let text = format!("{time}  {memory}");
        self.line(name, verdict == Verdict::Accepted, label(verdict), &text, details)
    }

    /// A failure that is no verdict on the solution.
    pub fn trouble(&mut self, name: &str, reason: &str) -> Result<()> {
        self.line(name, false, "FAIL", "", reason)
    }

    pub fn line(
        &mut self,
        name: &str,
        passed: bool,
        label: &str,
        text: &str,
        reason: &str,
    ) -> Result<()> {
        *if passed { &mut self.passed } else { &mut self.failed } += 1;
        let (on, off) = match (self.colour, passed) {
            (false, _) => ("", ""),
            (true, true) => ("\x1b[32m", "\x1b[0m"),
            (true, false) => ("\x1b[1;31m", "\x1b[0m"),
        };
        writeln!(self.stream, "{name:NAME_WIDTH$} {on}{label:3}{off}{text}")?;
        Ok(reason
            .lines()
            .try_for_each(|line| writeln!(self.stream, "    {}", printable(line, 500)))?)
    }

    /// Prints the totals, and says whether all passed.
    pub fn finish(mut self) -> Result<bool> {
        writeln!(self.stream, "{} passed, {} failed", self.passed, self.failed)?;
        Ok(self.failed == 0 && self.passed > 0)
    }
}

/// Unlike `println!`, lets the work go on where nobody reads, as after `| head`.
pub fn say(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn takes_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn label(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
        Verdict::RuntimeError => "RE",
    }
}

pub fn figures(usage: Usage) -> [String; 2] {
    let milliseconds = usage.time.as_micros().div_ceil(1000);
    [format!("{milliseconds:6} ms"), format!("{:6.1} MB", usage.memory as f64 / MEGABYTE as f64)]
}
