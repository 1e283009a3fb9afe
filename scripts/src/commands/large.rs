//! `stress.sh --large`: the generator's named shapes, measured against the limits.

use crate::basics::{files, Result};
use crate::judging::judge::{Judge, Verdict};
use crate::process::run_helper;
use crate::process::scratch::Scratch;
use crate::terminal::report::{self, Report};
use std::path::Path;

pub fn run(judge: &Judge, generator: &Path, scratch: &Scratch, seed: u64) -> Result<bool> {
    let (input, limits) = (scratch.path("input"), judge.problem.rules.limits());
    run_helper("generator", &[generator.as_ref(), "--shapes".as_ref()], None, &input)?;
    let shapes = String::from_utf8(files::read(&input)?)?;
    if shapes.trim().is_empty() {
        return Err("the generator names no large shape".into());
    }
    let mut report = Report::to(std::io::stdout());
    for shape in shapes.lines() {
        run_helper(
            "generator",
            &[generator.as_ref(), seed.to_string().as_ref(), shape.as_ref()],
            None,
            &input,
        )?;
        let judgement = judge.run(&input)?;
        let [time, memory] = report::figures(judgement.usage);
        let time_share = 100.0 * judgement.usage.time.div_duration_f64(limits.time);
        let memory_share = 100.0 * judgement.usage.memory as f64 / limits.memory as f64;
        let text = format!("{time} {time_share:5.1}%  {memory} {memory_share:5.1}%");
        // Not AC, as nothing has looked at the answer.
        let passed = judgement.verdict == Verdict::Accepted;
        let label = if passed { "ran" } else { report::label(judgement.verdict) };
        report.line(
            &format!("{}/{shape}", judge.problem.name),
            passed,
            label,
            &text,
            &judgement.reason,
        )?;
    }
    report.finish()
}
