//! Runs cases one after another in one process, as LeetCode does, where a static keeps its value.

use super::judge::{Judge, Judgement, Verdict};
use crate::basics::{files, Result};
use crate::problem::cases::Case;
use crate::process::{self, Limits};

impl Judge<'_> {
    /// The first that fails so, of `cases` that each pass alone.
    pub fn in_one_process<'c>(&self, cases: &'c [Case]) -> Result<Option<(&'c Case, Judgement)>> {
        let Some(first) = cases.first().filter(|_| self.solution.outlives_a_case) else {
            return Ok(None);
        };
        // The first runs again at the end, so that even a lone case runs after another.
        let cases = Vec::from_iter(cases.iter().chain([first]));
        let input = self.scratch.write("cases", "")?;
        let mut command = vec![&self.solution.program, &input];
        command.extend(cases.iter().map(|case| &case.input));
        let limits = Limits { time: self.limits.time * cases.len() as u32, ..self.limits };
        let run = process::run(&command, Some(&input), &self.output(), limits, self.scratch)?;
        let (whole, outputs) = (Judgement::from(run), files::read(&self.output())?);

        let outputs = Vec::from_iter(outputs.split(|&byte| byte == 0));
        for (at, (case, output)) in cases.into_iter().zip(&outputs).enumerate() {
            self.scratch.write("actual", output)?;
            let mut judgement = whole.clone();
            if at + 1 < outputs.len() {
                judgement.verdict = Verdict::Accepted;
                judgement = self.weigh(judgement, case)?;
            } else if whole.verdict == Verdict::Accepted {
                Err("`main` must return and not exit, as LeetCode runs all cases in one process")?;
            }
            if judgement.verdict != Verdict::Accepted {
                let cause = "in LeetCode's one process, a static keeps its value from case to case";
                let summary = format!("{} passes only alone: {cause}\n", case.name);
                judgement.reason.insert_str(0, &summary);
                return Ok(Some((case, judgement)));
            }
        }
        Ok(None)
    }
}
