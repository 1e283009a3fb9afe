//! Gives the verdict on a solution that talks to an interactor.

use super::conversation::Conversation;
use super::judge::Judge;
use super::judgement::{Judgement, Verdict};
use super::ruling::{is_score_line, Ruling};
use super::transcript::{interactors_lines, Transcript};
use crate::basics::files;
use crate::problem::{cases::Case, Fail, Role};
use crate::process::{scratch::replace, Errors};
use std::io::BufWriter;

/// Recording delays each turn. Past so many, a second run with no record gives the time.
const MOST_TURNS_TO_TIME: u64 = 500;
/// A solution was mostly waiting if its CPU time is below the time limit divided by this.
const IDLE_DIVISOR: u32 = 20;

impl Judge<'_> {
    pub(super) fn judge_dialogue(&self, case: &Case) -> Result<Judgement, Fail> {
        // A kit's tester logs the solution's output by itself, so it needs no record.
        if self.problem.kit.is_some() {
            let conversation = self.converse_directly(case)?;
            std::fs::rename(self.log(), self.output())?;
            return self.judge_conversation(conversation, case, "");
        }

        let mut transcript = Transcript::to(BufWriter::new(replace(&self.output())?));
        let conversation = self.converse_on_record(case, Errors::Keep, &mut transcript)?;
        transcript.flush()?;
        let dialogue = String::from_utf8_lossy(&files::read(&self.output())?).into_owned();
        let score_line = interactors_lines(&dialogue).rfind(|line| is_score_line(line));
        let score_line = score_line.unwrap_or("");
        let recorded = self.judge_conversation(conversation, case, score_line)?;
        let time_decides = matches!(recorded.verdict, Verdict::Accepted | Verdict::TimeLimit);
        if transcript.turn_count() <= MOST_TURNS_TO_TIME || !time_decides {
            return Ok(recorded);
        }

        let conversation = self.converse_directly(case)?;
        let mut timed = self.judge_conversation(conversation, case, score_line)?;
        if timed.verdict != recorded.verdict && !timed.is_accepted() {
            timed.reason += "\nthe dialogue is that of a run before this one";
        }
        Ok(timed)
    }

    /// `score_line` is the score that the interactor has told the solution, or empty.
    fn judge_conversation(
        &self,
        conversation: Conversation,
        case: &Case,
        score_line: &str,
    ) -> Result<Judgement, Fail> {
        let mut judgement = Judgement::of_run(conversation.solution);
        if let Some(run) = conversation.interactor {
            Ruling::read(self.problem, Role::Interactor, run, score_line)?.apply_to(&mut judgement);
        }
        let was_idle = judgement.usage.cpu < self.limits.time / IDLE_DIVISOR;
        if judgement.verdict == Verdict::TimeLimit && was_idle {
            judgement.reason +=
                ", and mostly idle: does it flush each question, and read its answer?";
        }
        self.consult_checker(&mut judgement, case, &self.log())?;
        Ok(judgement)
    }
}
