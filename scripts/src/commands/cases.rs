//! Judges the cases of one problem, and reports on them.

use crate::basics::{progress, Result};
use crate::build::{solution, Profile};
use crate::judging::judge::Judge;
use crate::judging::judgement::Verdict;
use crate::judging::overflow::Overflow;
use crate::judging::side_by_side::{Judged, Next};
use crate::judging::trial::Trial;
use crate::problem::cases::{self, Case};
use crate::problem::{Fail, Problem, Role};
use crate::terminal::evidence::{in_full, in_one_line};
use crate::terminal::report::{first_few, Report};
use crate::terminal::scores::Scores;
use std::num::NonZeroUsize;

/// Each later failure of a problem gets one line.
const FAILURES_IN_FULL: usize = 3;

/// The cases in the problem's folder. A note names the other files there.
pub fn stored(problem: &Problem) -> Result<Vec<Case>> {
    let stored = cases::find(&problem.testdata)?;
    if !stored.other_files.is_empty() {
        let files = first_few(&stored.other_files);
        eprintln!("note: no case in testdata/{} is made of {files}", problem.name);
    }
    Ok(stored.cases)
}

/// Runs `jobs` cases at once. It reports each, and then what there is to say of them all.
pub fn judge_all(
    judge: &Judge,
    cases: &[Case],
    jobs: Option<NonZeroUsize>,
    report: &mut Report,
) -> Result<()> {
    let name = &judge.problem.name;
    if cases.is_empty() {
        let is_interactive = judge.problem.has_own_helper(Role::Interactor);
        return report.fail(name, &Fail::NoCase { problem: name.clone(), is_interactive });
    }
    let mut tally = Tally::default();
    judge.judge_each(cases.iter().cloned().map(Ok), jobs, |judged| {
        tally.add(judged, report)?;
        Ok(Next::GoOn)
    })?;

    if let Some(summary) = tally.scores.summary(name) {
        report.remark(&summary)?;
    }
    if let Some(case) = &tally.first_wrong_answer {
        explain_wrong_answer(judge, case, tally.may_be_right, report)?;
    }
    if tally.pass_count == cases.len() {
        judge_in_one_process(judge, cases, report)?;
    }
    if tally.failure_count > FAILURES_IN_FULL {
        let advice = format!("run.sh {name} CASE shows all that another case prints");
        report.remark(&format!(
            "the first {FAILURES_IN_FULL} failures stand in full, and {advice}"
        ))?;
    }
    Ok(())
}

/// What the cases so far have shown.
#[derive(Default)]
struct Tally {
    scores: Scores,
    pass_count: usize,
    /// A `FAIL` is no verdict, and counts as neither.
    failure_count: usize,
    first_wrong_answer: Option<Case>,
    /// Whether any wrong answer could be another right one.
    may_be_right: bool,
}

impl Tally {
    /// Counts a case, and reports it.
    fn add(&mut self, judged: Judged, report: &mut Report) -> Result<()> {
        let Judged { case, result, judge } = judged;
        let name = format!("{}/{}", judge.problem.name, case.name);
        self.scores.add(result.as_ref().ok());
        let judgement = match result {
            Ok(judgement) => judgement,
            Err(fail) => return report.fail(&name, &fail),
        };
        if judgement.is_accepted() {
            self.pass_count += 1;
            return report.verdict(&name, &judgement, "");
        }
        self.failure_count += 1;
        self.may_be_right |= judgement.may_be_right;
        if judgement.verdict == Verdict::WrongAnswer && self.first_wrong_answer.is_none() {
            self.first_wrong_answer = Some(case.clone());
        }
        if self.failure_count > FAILURES_IN_FULL {
            return report.verdict(&name, &judgement, &in_one_line(&judgement));
        }
        let trial = Trial::read(&judge, &case, judgement)?;
        report.verdict(&name, &trial.judgement, &in_full(&trial))
    }
}

/// Says where the solution overflows on a `case` that it answers wrongly. If it doesn't overflow,
/// this suggests a checker, provided that a wrong answer `may_be_right`.
pub fn explain_wrong_answer(
    judge: &Judge,
    case: &Case,
    may_be_right: bool,
    report: &mut Report,
) -> Result<()> {
    let problem = &judge.problem.name;
    if let Some(Overflow { message, place }) = look_for_overflow(judge, case) {
        let place = place.map_or_else(String::new, |place| format!(" at {place}"));
        report.remark(&format!("{problem}/{} overflows{place}: {message}", case.name))?;
    } else if may_be_right {
        let command = format!("new.sh {problem} --checker");
        report.remark(&format!("if several answers are right, add a checker with {command}"))?;
    }
    Ok(())
}

/// This only adds to a verdict, so where it goes wrong it finds nothing.
fn look_for_overflow(judge: &Judge, case: &Case) -> Option<Overflow> {
    // Such a build would have panicked at an overflow.
    if judge.solution.profile == Profile::Checked {
        return None;
    }
    progress("looking for an overflow");
    let with_checks = solution::build_again(judge.problem, Profile::Overflow, judge.scratch);
    let overflow = with_checks.ok().and_then(|solution| judge.find_overflow(&solution, case));
    progress("");
    overflow
}

/// Says whether `cases` that pass alone also do so in one process. Only a failure is reported.
pub fn judge_in_one_process(judge: &Judge, cases: &[Case], report: &mut Report) -> Result<bool> {
    let name = format!("{}/in-one-process", judge.problem.name);
    match judge.failure_in_one_process(cases) {
        Ok(None) => return Ok(true),
        Ok(Some(trial)) => report.verdict(&name, &trial.judgement, &in_full(&trial))?,
        Err(fail) => report.fail(&name, &fail)?,
    }
    Ok(false)
}
