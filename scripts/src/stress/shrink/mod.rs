//! Shrinks a failing input by editing the random choices that made it.
//!
//! The generator turns each edited list into an input again, so every candidate is valid.

mod edits;

use super::engine::Engine;
use crate::basics::{files, Result};
use crate::judging::{judgement::Verdict, trial::Trial};
use std::collections::HashSet;

// Effort is counted in runs and not in seconds, so that a seed always gives the same result.
const EFFORT: usize = 20_000;
/// A heuristic uses up its time on any input, however small, and may not fail twice alike.
const EFFORT_IF_SCORED: usize = 100;
/// A run that comes near a limit is slow, and counts as so many runs.
const COST_OF_A_LIMIT: usize = 500;
/// A run on which a helper fails counts as so many runs.
const COST_OF_A_FAULT: usize = 200;

/// So many further seeds are tried for a smaller input to start from.
const OTHER_SEEDS: u64 = 500;
/// An edited list is followed by a zero for each choice of the unedited one, and by so many more.
const SPARE_ZEROS: usize = 64;

/// The smallest input found that gets the same verdict. `progress` hears of each new size.
pub fn shrink(engine: &Engine, seed: u64, failure: Trial, progress: &dyn Fn(usize)) -> Trial {
    let mut shrinker = Shrinker {
        engine,
        progress,
        seed,
        smallest: failure,
        choices: Vec::new(),
        tried_inputs: HashSet::new(),
        zero_count: 0,
        effort_left: if engine.judge.problem.is_scored() { EFFORT_IF_SCORED } else { EFFORT },
    };
    // A generator that doesn't record its choices can't be steered.
    if let Some(first) = shrinker.generate(&[])
        && first.input == shrinker.smallest.input
    {
        shrinker.choices = first.choices;
        shrinker.try_other_seeds();
        shrinker.zero_count = shrinker.choices.len() + SPARE_ZEROS;
        shrinker.edit_while_it_helps();
    }
    shrinker.smallest
}

/// The state of the search for a smaller input.
struct Shrinker<'a> {
    engine: &'a Engine<'a>,
    progress: &'a dyn Fn(usize),
    seed: u64,
    /// The smallest failure so far, and the choices that made its input.
    smallest: Trial,
    choices: Vec<u64>,
    tried_inputs: HashSet<Vec<u8>>,
    /// So many zeros, the simplest choices, follow an edited list. Past them the seed takes over,
    /// so that a generator's loop of retries ends.
    zero_count: usize,
    effort_left: usize,
}

/// An input that the generator has made, and that has not been tried yet.
struct Candidate {
    input: Vec<u8>,
    /// The choices that the generator really made: as many as it needed, each within its range.
    choices: Vec<u64>,
}

impl Shrinker<'_> {
    /// Some choices, such as the length of all words, can't be edited without undoing the fault.
    /// Another seed may meet it with smaller ones, and a small start also shrinks much sooner.
    fn try_other_seeds(&mut self) {
        for _ in 0..OTHER_SEEDS {
            self.seed = self.seed.wrapping_add(1);
            if let Some(candidate) = self.generate(&[])
                && candidate.input.len() < self.smallest.input.len()
            {
                self.adopt_if_it_fails(candidate);
            }
        }
    }

    /// Adopts the edited choices if they give a simpler input that fails. Says whether they do.
    fn try_edit(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> bool {
        let Some(candidate) = self.generate_edited(edit) else { return false };
        // Simpler means a shorter input, then fewer choices, and then smaller choices.
        let size = (candidate.input.len(), candidate.choices.len(), &candidate.choices);
        let smallest_size = (self.smallest.input.len(), self.choices.len(), &self.choices);
        if size >= smallest_size {
            return false;
        }
        self.adopt_if_it_fails(candidate)
    }

    fn generate_edited(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> Option<Candidate> {
        if self.effort_left == 0 {
            return None;
        }
        let mut choices = self.choices.clone();
        edit(&mut choices);
        self.generate(&choices)
    }

    /// `None` if the effort is used up, or if the generator fails on these choices.
    fn generate(&mut self, choices: &[u64]) -> Option<Candidate> {
        if self.effort_left == 0 {
            return None;
        }
        let candidate = self.replay(choices).ok();
        self.spend(if candidate.is_some() { 1 } else { COST_OF_A_FAULT });
        candidate
    }

    /// Has the generator make these choices first, and record all that it makes.
    fn replay(&self, choices: &[u64]) -> Result<Candidate> {
        let scratch = self.engine.judge.scratch;
        let mut script: String = choices.iter().map(|choice| format!("{choice} ")).collect();
        script += &"0 ".repeat(self.zero_count);
        let script = scratch.write("script", script)?;
        let record = scratch.path("record");
        let _ = std::fs::remove_file(&record);
        let input = self.engine.generate(&[
            self.seed.to_string().as_ref(),
            "--replay".as_ref(),
            script.as_ref(),
            "--record".as_ref(),
            record.as_ref(),
        ])?;
        let choices = files::read_text(&record)?.split(' ').flat_map(str::parse).collect();
        Ok(Candidate { input, choices })
    }

    /// Adopts the candidate that was generated last if it fails as the first input did. Says
    /// whether it does.
    fn adopt_if_it_fails(&mut self, candidate: Candidate) -> bool {
        // Simpler choices that give the same input are adopted with no run.
        if candidate.input != self.smallest.input {
            let is_new = self.tried_inputs.insert(candidate.input);
            if !is_new {
                return false;
            }
            let Some(trial) = self.try_last_input() else { return false };
            if trial.judgement.verdict != self.smallest.judgement.verdict {
                return false;
            }
            (self.progress)(trial.input.len());
            self.smallest = trial;
        }
        self.choices = candidate.choices;
        true
    }

    /// `None` if a helper fails on the input, which only rules that input out.
    fn try_last_input(&mut self) -> Option<Trial> {
        let Ok(trial) = self.engine.try_last_input() else {
            self.spend(COST_OF_A_FAULT);
            return None;
        };
        self.spend(1);
        let judgement = &trial.judgement;
        let is_slow = judgement.usage.time > self.engine.judge.limits.time / 2;
        if is_slow || matches!(judgement.verdict, Verdict::MemoryLimit | Verdict::OutputLimit) {
            self.spend(COST_OF_A_LIMIT);
        }
        Some(trial)
    }

    fn spend(&mut self, effort: usize) {
        self.effort_left = self.effort_left.saturating_sub(effort);
    }
}
