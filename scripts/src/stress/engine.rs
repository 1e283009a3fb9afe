//! The rounds of a stress test: generate an input, ask the brute force, judge the solution.

use super::shrink::{self, Attempt, Subject};
use crate::basics::{files, Result};
use crate::judging::judge::{Judge, Judgement, Verdict};
use crate::process::{self, Limits};
use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

// Effort is counted in runs and not in seconds, so that a seed always gives the same result.
const EFFORT: usize = 20_000;
const EFFORT_OF_A_LIMIT: usize = 500;
const EFFORT_OF_A_FAULT: usize = 200;
const OTHER_SEEDS: u64 = 500;

pub struct Engine<'a> {
    pub judge: &'a Judge<'a>,
    pub generator: &'a Path,
    /// An interactive problem needs none.
    pub brute: Option<&'a Path>,
}

pub struct Failure {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    pub judgement: Judgement,
}

impl Engine<'_> {
    pub fn generate(&self, arguments: &[&OsStr]) -> Result<Vec<u8>> {
        let command = [&[self.generator.as_ref()], arguments].concat();
        self.ask("generator", &command, None, &self.input())?;
        files::read(&self.input())
    }

    fn ask(&self, role: &str, command: &[&OsStr], from: Option<&Path>, to: &Path) -> Result<()> {
        let run = process::run(command, from, to, Limits::HELPER, self.judge.scratch)?;
        Ok((run.exit_code() == Some(0)).then_some(()).ok_or_else(|| run.blame(role))?)
    }

    /// Where the input that was generated last lies.
    pub fn input(&self) -> PathBuf {
        self.judge.scratch.path("input")
    }

    /// Tries that input.
    pub fn failure(&self) -> Result<Option<Failure>> {
        let (input, answer) = (self.input(), self.judge.scratch.path("expected"));
        if let Some(brute) = self.brute {
            self.ask("brute force", &[brute.as_ref()], Some(&input), &answer)?;
        }
        let expected = self.brute.map(|_| &*answer);
        let judgement = self.judge.judge(&input, expected)?;
        if judgement.verdict == Verdict::Accepted {
            return Ok(None);
        }
        let (input, expected) = (files::read(&input)?, expected.map(files::read).transpose()?);
        Ok(Some(Failure { input, expected, actual: files::read(&self.judge.output())?, judgement }))
    }

    /// The smallest input found that gets the same verdict. `progress` hears of each new size.
    pub fn shrink(&self, seed: u64, failure: Failure, progress: &dyn Fn(usize)) -> Failure {
        let (tried, last) = (HashSet::new(), Vec::new());
        let mut search =
            Shrinking { engine: self, seed, failure, progress, tried, last, padding: 0, spent: 0 };
        // A generator that doesn't record its choices can't be steered.
        if let Some(first) = search.generate(&[]).filter(|_| search.last == search.failure.input) {
            let start = search.smallest_of_other_seeds().unwrap_or(first);
            search.padding = start.choices.len() + 64;
            shrink::shrink(&mut search, start);
        }
        search.failure
    }
}

struct Shrinking<'a> {
    engine: &'a Engine<'a>,
    seed: u64,
    failure: Failure,
    progress: &'a dyn Fn(usize),
    tried: HashSet<Vec<u8>>,
    last: Vec<u8>,
    // Zeros are the simplest choices. Past them the seed takes over, so that a retry loop ends.
    padding: usize,
    spent: usize,
}

impl Shrinking<'_> {
    // Some choices, such as the length of all words, can't be edited without undoing the fault.
    // Another seed may meet it with smaller ones, and a small start also shrinks much sooner.
    fn smallest_of_other_seeds(&mut self) -> Option<Attempt> {
        let mut smallest = None;
        for _ in 0..OTHER_SEEDS {
            self.seed = self.seed.wrapping_add(1);
            let fresh = self.has_effort_left().then(|| self.generate(&[])).flatten();
            let smaller = fresh.filter(|fresh| fresh.input_size < self.failure.input.len());
            smallest = smaller.filter(|_| self.fails()).or(smallest);
        }
        smallest
    }

    fn replay(&mut self, choices: &[u64]) -> Result<Attempt> {
        let padded = choices.iter().copied().chain(std::iter::repeat_n(0, self.padding));
        let script: String = padded.map(|choice| format!("{choice} ")).collect();
        let (scratch, seed) = (self.engine.judge.scratch, self.seed.to_string());
        let (script, record) = (scratch.write("script", script)?, scratch.path("record"));
        let _ = std::fs::remove_file(&record);
        let flags = ["--replay".as_ref(), script.as_ref(), "--record".as_ref(), record.as_ref()];
        self.last = self.engine.generate(&[&[seed.as_ref()], &flags[..]].concat())?;
        let record = String::from_utf8(files::read(&record)?)?;
        let choices = record.split(' ').flat_map(str::parse).collect();
        Ok(Attempt { choices, input_size: self.last.len() })
    }

    // A fault of the generator or the brute force on an edited input only rules that input out.
    fn unless_faulty<T>(&mut self, result: Result<T>) -> Option<T> {
        self.spent += if result.is_ok() { 1 } else { EFFORT_OF_A_FAULT };
        result.ok()
    }
}

impl Subject for Shrinking<'_> {
    fn has_effort_left(&self) -> bool {
        self.spent < EFFORT
    }

    fn generate(&mut self, choices: &[u64]) -> Option<Attempt> {
        let attempt = self.replay(choices);
        self.unless_faulty(attempt)
    }

    fn fails(&mut self) -> bool {
        if self.last == self.failure.input || !self.tried.insert(self.last.clone()) {
            return self.last == self.failure.input;
        }
        let Some(Some(failure)) = self.unless_faulty(self.engine.failure()) else { return false };
        if !matches!(failure.judgement.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            self.spent += EFFORT_OF_A_LIMIT;
        }
        let is_same = failure.judgement.verdict == self.failure.judgement.verdict;
        if is_same {
            (self.progress)(failure.input.len());
            self.failure = failure;
        }
        is_same
    }
}
