//! Shrinks a failing input by editing the random choices that made it.
//!
//! The generator turns each edited list into an input again, so every candidate is valid.

mod edits;

use super::engine::{Engine, Trial};
use crate::basics::{files, Result};
use crate::judging::judge::{Judgement, Verdict};
use std::collections::HashSet;

// Effort is counted in runs and not in seconds, so that a seed always gives the same result.
const EFFORT: usize = 20_000;
/// A heuristic uses up its time on any input, however small, and may not fail twice alike.
const EFFORT_IF_SCORED: usize = 100;
const EFFORT_OF_A_LIMIT: usize = 500;
const EFFORT_OF_A_FAULT: usize = 200;
const OTHER_SEEDS: u64 = 500;

/// The smallest input found that gets the same verdict. `progress` hears of each new size.
pub fn shrink(engine: &Engine, seed: u64, failure: Trial, progress: &dyn Fn(usize)) -> Trial {
    let (tried, choices) = (HashSet::new(), Vec::new());
    let spent = if engine.judge.problem.is_scored() { EFFORT - EFFORT_IF_SCORED } else { 0 };
    let mut search =
        Shrinker { engine, seed, failure, choices, progress, tried, padding: 0, spent };
    // A generator that doesn't record its choices can't be steered.
    if let Some(first) = search.attempt(|_| ()).filter(|first| first.input == search.failure.input)
    {
        search.choices = first.choices;
        search.try_other_seeds();
        search.padding = search.choices.len() + 64;
        search.edit_while_it_helps();
    }
    search.failure
}

struct Shrinker<'a> {
    engine: &'a Engine<'a>,
    seed: u64,
    /// The smallest so far, and the choices that made it.
    failure: Trial,
    choices: Vec<u64>,
    progress: &'a dyn Fn(usize),
    tried: HashSet<Vec<u8>>,
    // Zeros are the simplest choices. Past them the seed takes over, so that a retry loop ends.
    padding: usize,
    spent: usize,
}

struct Attempt {
    input: Vec<u8>,
    /// The choices that the generator really made: as many as it needed, each within its range.
    choices: Vec<u64>,
}

impl Shrinker<'_> {
    // Some choices, such as the length of all words, can't be edited without undoing the fault.
    // Another seed may meet it with smaller ones, and a small start also shrinks much sooner.
    fn try_other_seeds(&mut self) {
        for _ in 0..OTHER_SEEDS {
            self.seed = self.seed.wrapping_add(1);
            if let Some(fresh) = self.attempt(Vec::clear)
                && fresh.input.len() < self.failure.input.len()
                && self.fails(fresh.input)
            {
                self.choices = fresh.choices;
            }
        }
    }

    fn improves(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> bool {
        let Some(Attempt { input, choices }) = self.attempt(edit) else { return false };
        let best = (self.failure.input.len(), self.choices.len(), &self.choices);
        let improves = (input.len(), choices.len(), &choices) < best && self.fails(input);
        improves.then(|| self.choices = choices).is_some()
    }

    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> Option<Attempt> {
        let mut choices = (self.spent < EFFORT).then(|| self.choices.clone())?;
        edit(&mut choices);
        self.unless_faulty(self.replay(&choices))
    }

    fn replay(&self, choices: &[u64]) -> Result<Attempt> {
        let padded = choices.iter().copied().chain(std::iter::repeat_n(0, self.padding));
        let script: String = padded.map(|choice| format!("{choice} ")).collect();
        let (scratch, seed) = (self.engine.judge.scratch, self.seed.to_string());
        let (script, record) = (scratch.write("script", script)?, scratch.path("record"));
        let _ = std::fs::remove_file(&record);
        let flags = ["--replay".as_ref(), script.as_ref(), "--record".as_ref(), record.as_ref()];
        let input = self.engine.generate(&[&[seed.as_ref()], &flags[..]].concat())?;
        let record = String::from_utf8(files::read(&record)?)?;
        Ok(Attempt { input, choices: record.split(' ').flat_map(str::parse).collect() })
    }

    // A fault of the generator or the brute force on an edited input only rules that input out.
    fn unless_faulty<T>(&mut self, result: Result<T>) -> Option<T> {
        self.spent += if result.is_ok() { 1 } else { EFFORT_OF_A_FAULT };
        result.ok()
    }

    // Whether the input generated last fails as the first did. If so, it is the one to report.
    fn fails(&mut self, input: Vec<u8>) -> bool {
        let is_known = input == self.failure.input;
        if is_known || !self.tried.insert(input) {
            return is_known;
        }
        let Some(failure) = self.unless_faulty(self.engine.trial()) else { return false };
        let Judgement { verdict, usage, .. } = failure.judgement;
        let is_slow = usage.time > self.engine.judge.limits.time / 2;
        if is_slow || matches!(verdict, Verdict::MemoryLimit | Verdict::OutputLimit) {
            self.spent += EFFORT_OF_A_LIMIT;
        }
        let is_same = verdict == self.failure.judgement.verdict;
        if is_same {
            (self.progress)(failure.input.len());
            self.failure = failure;
        }
        is_same
    }
}
