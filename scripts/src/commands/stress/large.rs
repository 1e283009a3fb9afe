//! `stress.sh --large`: the generator's named shapes, measured against the limits.

use crate::basics::Result;
use crate::judging::judge::Judge;
use crate::judging::judgement::{Judgement, Verdict};
use crate::problem::{cases::Case, Role};
use crate::process::Limits;
use crate::stress::engine::Engine;
use crate::terminal::evidence::in_brief;
use crate::terminal::figures;
use crate::terminal::report::{Mark, Report};

/// So many small inputs show whether a checker can do without an expected output.
const PROBES: u64 = 5;

/// The solution of `checking` has overflow checks. That of `timing` is the one to submit.
pub fn run(checking: &Engine, timing: &Judge, seed: u64) -> Result<bool> {
    let shapes = String::from_utf8(checking.generate(&["--shapes".as_ref()])?)?;
    if shapes.trim().is_empty() {
        return Err("the generator names no large shape".into());
    }
    let problem = &timing.problem.name;
    let is_judged = can_judge_without_an_answer(checking);
    let mut report = Report::to(std::io::stdout());
    for shape in shapes.lines() {
        checking.generate(&[seed.to_string().as_ref(), shape.as_ref()])?;
        // Where nothing can judge the output, that output stands in for the expected one.
        let expected = if is_judged { None } else { Some(timing.output()) };
        let case = Case::new(shape, checking.last_input(), expected);
        let name = format!("{problem}/{shape}");
        let judgement = match timing.judge(&case) {
            Ok(judgement) => with_overflow_checks(judgement, &checking.judge, &case)?,
            Err(fail) => {
                report.fail(&name, &fail)?;
                continue;
            }
        };
        let figures = figures_with_shares(&judgement, timing.limits);
        if judgement.is_accepted() {
            let mark = if is_judged { Mark::Verdict(Verdict::Accepted) } else { Mark::Ran };
            report.entry(&name, mark, &figures, "")?;
        } else {
            let command = generating_command(problem, seed, shape);
            let details = format!("{}\nthis prints the input: {command}", in_brief(&judgement));
            report.entry(&name, Mark::Verdict(judgement.verdict), &figures, &details)?;
        }
    }
    report.finish()
}

fn can_judge_without_an_answer(engine: &Engine) -> bool {
    let problem = engine.judge.problem;
    let has_a_scorer = problem.is_scored() && !problem.has_own_helper(Role::Brute);
    if has_a_scorer || problem.has_any_helper(Role::Interactor) {
        return true;
    }
    let passes = |seed| {
        let judgement = engine.case(seed).and_then(|case| engine.judge.judge(&case));
        judgement.is_ok_and(|judgement| judgement.is_accepted())
    };
    problem.has_any_helper(Role::Checker) && (1..=PROBES).all(passes)
}

/// Runs the case again with overflow checks. A failure then overrules the `timed` run's verdict.
fn with_overflow_checks(timed: Judgement, checking: &Judge, case: &Case) -> Result<Judgement> {
    // A run that panicked is repeated too, as only the checked build names the user's line.
    if !matches!(timed.verdict, Verdict::Accepted | Verdict::RuntimeError) {
        return Ok(timed);
    }
    let checked = checking.run(case)?;
    if checked.is_accepted() {
        return Ok(timed);
    }
    let reason = format!("with overflow checks: {}", checked.reason);
    Ok(Judgement { usage: timed.usage, reason, ..checked })
}

fn figures_with_shares(judgement: &Judgement, limits: Limits) -> String {
    let usage = judgement.usage;
    let time = figures::time(usage.time);
    let time_share = figures::share(usage.time.div_duration_f64(limits.time));
    let memory = figures::memory(usage.memory);
    let memory_share = figures::share(usage.memory as f64 / limits.memory as f64);
    format!("{time} {time_share}  {memory} {memory_share}{}", figures::score(judgement.score))
}

/// A command for the shell that prints this shape's input.
fn generating_command(problem: &str, seed: u64, shape: &str) -> String {
    let generator = Role::Generator.program(problem);
    let quoted = shape.replace('\'', r"'\''");
    format!("cargo run -q --release -p {problem} --example {generator} -- {seed} '{quoted}'")
}
