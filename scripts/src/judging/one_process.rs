//! Runs cases one after another in one process, as LeetCode does, where a static keeps its value.

use super::judge::{Judge, OUTPUT_FILE};
use super::judgement::{Judgement, Verdict};
use super::trial::Trial;
use crate::basics::{files, Result};
use crate::problem::{cases::Case, Fail};
use crate::process::{self, Limits};

/// The driver prints it after each case's output.
const END_OF_CASE: u8 = 0;

impl Judge<'_> {
    /// The first of the `cases` that fails when all run in one process. Each has passed alone.
    pub fn failure_in_one_process(&self, cases: &[Case]) -> Result<Option<Trial>, Fail> {
        if cases.is_empty() || !self.solution.outlives_a_case {
            return Ok(None);
        }
        // The first runs again at the end, so that even a lone case runs after another.
        let cases: Vec<&Case> = cases.iter().chain(cases.first()).collect();
        let whole_run = self.run_in_one_process(&cases)?;
        let outputs = files::read(&self.output())?;

        let mut rest = outputs.as_slice();
        for case in cases {
            let mut judgement = whole_run.clone();
            if let Some(end) = rest.iter().position(|&byte| byte == END_OF_CASE) {
                self.scratch.write(OUTPUT_FILE, &rest[..end])?;
                rest = &rest[end + 1..];
                // Whatever ended the run came after this case.
                judgement.verdict = Verdict::Accepted;
                self.judge_output(&mut judgement, case)?;
            } else if whole_run.is_accepted() {
                // The process ended well, but before the driver could end this case.
                return Err(Fail::MainExits);
            } else {
                // The run failed within this case, which keeps that verdict.
                self.scratch.write(OUTPUT_FILE, rest)?;
            }
            if !judgement.is_accepted() {
                let cause = "in LeetCode's one process, a static keeps its value from case to case";
                let summary = format!("{} passes only alone: {cause}\n", case.name);
                judgement.reason.insert_str(0, &summary);
                return Ok(Some(Trial::read(self, case, judgement)?));
            }
        }
        Ok(None)
    }

    /// The arguments are those that `templates/leetcode-driver.rs` takes.
    fn run_in_one_process(&self, cases: &[&Case]) -> Result<Judgement> {
        let input = self.scratch.write("cases", "")?;
        let mut command = vec![&self.solution.program, &input];
        command.extend(cases.iter().map(|case| &case.input));
        let limits = Limits { time: self.limits.time * cases.len() as u32, ..self.limits };
        let run = process::run(&command, Some(&input), &self.output(), limits, self.scratch)?;
        Ok(Judgement::of_run(run))
    }
}
