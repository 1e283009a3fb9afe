//! Judges several cases at once.

use super::judge::Judge;
use super::judgement::Judgement;
use crate::basics::{threads, Result};
use crate::problem::{cases::Case, Fail};
use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::thread;

/// A case that has had its run.
pub struct Judged<'a> {
    pub case: Case,
    pub result: Result<Judgement, Fail>,
    /// The judge that holds this run's output.
    pub judge: Judge<'a>,
}

/// What to do after a case.
#[derive(PartialEq)]
pub enum Next {
    GoOn,
    Stop,
}

impl Judge<'_> {
    /// Runs `jobs` cases at once, and hands them to `receive` in their order. The default is one at
    /// a time, or for a scored problem one for each core.
    pub fn judge_each(
        &self,
        mut cases: impl Iterator<Item = Result<Case>>,
        jobs: Option<NonZeroUsize>,
        mut receive: impl FnMut(Judged) -> Result<Next>,
    ) -> Result<()> {
        let usual_jobs = if self.problem.is_scored() { threads::core_count() } else { 1 };
        let jobs = jobs.map_or(usual_jobs, usize::from);
        thread::scope(|scope| {
            let mut running = VecDeque::new();
            // A case that can't be made ends the run, but only after the cases before it.
            let mut ending = Ok(());
            loop {
                while running.len() < jobs
                    && ending.is_ok()
                    && let Some(case) = cases.next()
                {
                    let case = match case {
                        Ok(case) => case,
                        Err(error) => {
                            ending = Err(error);
                            break;
                        }
                    };
                    let scratch = self.scratch.inner()?;
                    running.push_back(scope.spawn(move || {
                        let result = Judge { scratch: &scratch, ..*self }.judge(&case);
                        (case, result, scratch)
                    }));
                }
                let Some(oldest) = running.pop_front() else { return ending };
                let (case, result, scratch) = threads::result_of(oldest.join());
                let judge = Judge { scratch: &scratch, ..*self };
                if receive(Judged { case, result, judge })? == Next::Stop {
                    return Ok(());
                }
            }
        })
    }
}
