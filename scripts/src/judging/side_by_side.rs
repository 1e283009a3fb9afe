//! Judges several cases at once.

use super::judge::{Judge, Judgement};
use crate::basics::Result;
use crate::problem::cases::Case;
use std::{collections::VecDeque, num::NonZeroUsize, thread};

impl Judge<'_> {
    /// Runs `jobs` cases at once: by default one, or for a scored problem one for each core. `hear`
    /// gets them in order, each with the judge that holds its output, and says whether to go on.
    pub fn each(
        &self,
        mut cases: impl Iterator<Item = Result<Case>>,
        jobs: Option<NonZeroUsize>,
        mut hear: impl FnMut(&Judge, Case, Result<Judgement>) -> Result<bool>,
    ) -> Result<()> {
        let cores = thread::available_parallelism().ok().filter(|_| self.problem.is_scored());
        let jobs = jobs.or(cores).map_or(1, usize::from);
        thread::scope(|threads| {
            let mut running = VecDeque::new();
            loop {
                for case in cases.by_ref().take(jobs - running.len()) {
                    let (case, scratch) = (case?, self.scratch.inner()?);
                    running.push_back(threads.spawn(move || {
                        (Judge { scratch: &scratch, ..self.clone() }.judge(&case), case, scratch)
                    }));
                }
                let Some(first) = running.pop_front() else { return Ok(()) };
                let (judgement, case, scratch) = first.join().or(Err("the judge panicked"))?;
                if !hear(&Judge { scratch: &scratch, ..self.clone() }, case, judgement)? {
                    return Ok(());
                }
            }
        })
    }
}
