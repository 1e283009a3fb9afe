//! `stress.sh --large`: the generator's named shapes, measured against the limits.

use crate::basics::Result;
use crate::judging::judge::{Judge, Judgement, Verdict};
use crate::problem::{cases::Case, Role};
use crate::process::Limits;
use crate::stress::engine::Engine;
use crate::terminal::evidence::explained;
use crate::terminal::report::{self, Report};

/// `judge` gives the figures. The engine's own has overflow checks, and so gets more room.
pub fn run(mut engine: Engine, judge: &Judge, seed: u64) -> Result<bool> {
    let limits @ Limits { time, memory, .. } = judge.limits;
    engine.judge.limits = Limits { time: 10 * time, memory: 2 * memory, ..limits };
    let shapes = String::from_utf8(engine.generate(&["--shapes".as_ref()])?)?;
    shapes.split_whitespace().next().ok_or("the generator names no large shape")?;
    let (mut report, name) = (Report::to(std::io::stdout()), &judge.problem.name);
    let generator = format!("-p {name} --example {}", Role::Generator.program(name));
    let problem = judge.problem;
    let passes =
        |seed| engine.judge.judge(&engine.case(seed)?).map(|it| it.verdict == Verdict::Accepted);
    // Small inputs show whether a checker can do without an expected output.
    let is_judged = problem.uses(Role::Interactor)
        || problem.is_scored() && !problem.has(Role::Brute)
        || problem.uses(Role::Checker) && (1..=5).all(|seed| passes(seed).unwrap_or(false));
    for shape in shapes.lines() {
        engine.generate(&[seed.to_string().as_ref(), shape.as_ref()])?;
        // Any other must at least accept the output where that is also the expected one.
        let case = Case::new(shape, engine.input(), (!is_judged).then(|| judge.output()));
        let mut judgement = match judge.judge(&case) {
            Ok(judgement) => judgement,
            Err(error) => {
                report.trouble(&format!("{name}/{shape}"), &error.to_string())?;
                continue;
            }
        };
        // After a panic too, as only that build names the line in the user's file.
        let is_due = matches!(judgement.verdict, Verdict::Accepted | Verdict::RuntimeError);
        let second = is_due.then(|| engine.judge.run(&case)).transpose()?;
        if let Some(second) = second.filter(|it| it.verdict != Verdict::Accepted) {
            let reason = format!("with overflow checks: {}", second.reason);
            judgement = Judgement { usage: judgement.usage, reason, ..second };
        }
        let [time, memory] = report::figures(judgement.usage);
        let time_share = 100.0 * judgement.usage.time.div_duration_f64(limits.time);
        let memory_share = 100.0 * judgement.usage.memory as f64 / limits.memory as f64;
        let mut text = format!("{time} {time_share:5.1}%  {memory} {memory_share:5.1}%");
        text.extend(judgement.score.map(|score| format!("  score {score}")));
        let (verdict, reason) = if judgement.verdict == Verdict::Accepted {
            (if is_judged { Verdict::Accepted } else { Verdict::Ran }, String::new())
        } else {
            let quoted = shape.replace('\'', r"'\''");
            let command = format!("cargo run -q --release {generator} -- {seed} '{quoted}'");
            let reason = format!("{}\nthis prints the input: {command}", explained(&judgement));
            (judgement.verdict, reason)
        };
        report.line(&format!("{name}/{shape}"), verdict, &text, &reason)?;
    }
    report.finish()
}
