//! Prints verdicts, a line for each, and counts them.

use super::evidence::{in_full, in_one_line};
use super::excerpt::printable;
use super::scores::Scores;
use crate::basics::Result;
use crate::judging::judge::{Judge, Judgement, Verdict};
use crate::problem::{cases, cases::Case, Problem, Role};
use crate::process::{Usage, MEGABYTE};
use std::io::{IsTerminal, Write};
use std::num::NonZeroUsize;

const NAME_WIDTH: usize = 44;
/// Of one problem. Each later failure gets one line.
const FAILURES_IN_FULL: usize = 3;

fn label(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
        Verdict::RuntimeError => "RE",
        Verdict::Ran => "ran",
        Verdict::Trouble => "FAIL",
    }
}

pub struct Report {
    stream: Box<dyn Write>,
    colour: bool,
    passed: usize,
    /// The name and the label of each.
    failed: Vec<(String, &'static str)>,
}

impl Report {
    pub fn to(stream: impl Write + IsTerminal + 'static) -> Self {
        Self { colour: takes_colour(&stream), stream: Box::new(stream), passed: 0, failed: vec![] }
    }

    /// Judges cases of one problem, `jobs` at once.
    pub fn cases(
        &mut self,
        judge: &Judge,
        cases: &[Case],
        jobs: Option<NonZeroUsize>,
    ) -> Result<()> {
        let problem = &judge.problem.name;
        if cases.is_empty() {
            let advice = match judge.problem.has(Role::Interactor) {
                true => "write an .in file there for the interactor".to_owned(),
                false => format!("save one with sample.sh {problem}"),
            };
            return self.trouble(problem, &format!("no case in testdata/{problem}: {advice}"));
        }
        let (mut failures, mut scores, failed_before) = (0, Scores::default(), self.failed.len());
        let mut may_be_right = false;
        judge.each(cases.iter().cloned().map(Ok), jobs, |judge, case, judgement| {
            let name = format!("{problem}/{}", case.name);
            scores.add(judgement.as_ref().ok());
            let judgement = match judgement {
                Ok(judgement) => judgement,
                Err(error) => return self.trouble(&name, &error.to_string()).map(|()| true),
            };
            may_be_right |= judgement.may_be_right;
            failures += usize::from(judgement.verdict != Verdict::Accepted);
            let details = match judgement.verdict {
                Verdict::Accepted => String::new(),
                _ if failures <= FAILURES_IN_FULL => in_full(judge, &case, &judgement)?,
                _ => in_one_line(&judgement),
            };
            self.verdict(&name, &judgement, &details).map(|()| true)
        })?;
        scores.summary(problem).map(|it| writeln!(self.stream, "{it}")).transpose()?;
        may_be_right.then(|| self.hint_at_a_checker(problem)).transpose()?;
        if self.failed.len() == failed_before {
            self.in_one_process(judge, cases)?;
        }
        if failures > FAILURES_IN_FULL {
            let shown = format!("the first {FAILURES_IN_FULL} failures stand in full");
            let advice = format!("run.sh {problem} CASE shows all that another case prints");
            writeln!(self.stream, "{shown}, and {advice}")?;
        }
        Ok(())
    }

    pub fn hint_at_a_checker(&mut self, problem: &str) -> Result<()> {
        let command = format!("new.sh {problem} --checker");
        Ok(writeln!(self.stream, "if several answers are right, add a checker with {command}")?)
    }

    /// Says whether `cases` that pass alone also do so there. Only a failure gets a line.
    pub fn in_one_process(&mut self, judge: &Judge, cases: &[Case]) -> Result<bool> {
        let name = format!("{}/in-one-process", judge.problem.name);
        match judge.in_one_process(cases) {
            Ok(None) => return Ok(true),
            Ok(Some((case, run))) => self.verdict(&name, &run, &in_full(judge, case, &run)?)?,
            Err(error) => self.trouble(&name, &error.to_string())?,
        }
        Ok(false)
    }

    pub fn verdict(&mut self, name: &str, judgement: &Judgement, details: &str) -> Result<()> {
        let mut figures = figures(judgement.usage).join("  ");
        figures.extend(judgement.score.map(|score| format!("  score {score}")));
        self.line(name, judgement.verdict, &figures, details)
    }

    /// A failure that is no verdict on the solution.
    pub fn trouble(&mut self, name: &str, reason: &str) -> Result<()> {
        self.line(name, Verdict::Trouble, "", reason)
    }

    pub fn line(&mut self, name: &str, verdict: Verdict, text: &str, reason: &str) -> Result<()> {
        let passed = matches!(verdict, Verdict::Ran | Verdict::Accepted);
        let (name, label) = (printable(name, 500), label(verdict));
        let colour = if passed { "\x1b[32m" } else { "\x1b[1;31m" };
        let (on, off) = if self.colour { (colour, "\x1b[0m") } else { ("", "") };
        writeln!(self.stream, "{name:NAME_WIDTH$} {on}{label:3}{off}{text}")?;
        for line in reason.lines() {
            writeln!(self.stream, "    {}", printable(line, 500))?;
        }
        self.passed += usize::from(passed);
        self.failed.extend((!passed).then_some((name, label)));
        Ok(())
    }

    /// Prints the failures, a line for each problem, and the totals. Says whether all passed.
    pub fn finish(mut self) -> Result<bool> {
        for group in self.failed.chunk_by(|a, b| a.0.split('/').next() == b.0.split('/').next()) {
            let group = Vec::from_iter(group.iter().map(|(name, label)| format!("{name} {label}")));
            writeln!(self.stream, "failed: {}", first_few(&group))?;
        }
        writeln!(self.stream, "{} passed, {} failed", self.passed, self.failed.len())?;
        Ok(self.failed.is_empty() && self.passed > 0)
    }
}

/// The cases in its folder. A note names the other files there.
pub fn stored_cases(Problem { name, testdata, .. }: &Problem) -> Result<Vec<Case>> {
    let (cases, others) = cases::find(testdata)?;
    if !others.is_empty() {
        eprintln!("note: no case in testdata/{name} is made of {}", first_few(&others));
    }
    Ok(cases)
}

fn first_few(names: &[String]) -> String {
    let (first, rest) = names.split_at(names.len().min(4));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    printable(&first.join(", "), 500) + &more
}

/// Unlike `println!`, lets the work go on where nobody reads, as after `| head`.
pub fn say(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn say_saved(problem: &str, case: &str, has_answer: bool) {
    say(format!("saved testdata/{problem}/{case}.in{}", if has_answer { " and .out" } else { "" }));
}

pub fn takes_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn figures(usage: Usage) -> [String; 2] {
    let milliseconds = usage.time.as_micros().div_ceil(1000);
    [format!("{milliseconds:6} ms"), format!("{:6.1} MB", usage.memory as f64 / MEGABYTE as f64)]
}
