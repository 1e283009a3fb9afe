//! `stress.sh --large`: the generator's named shapes, measured against the limits.

use crate::basics::Result;
use crate::judging::judge::Verdict;
use crate::problem::Role;
use crate::stress::engine::Engine;
use crate::terminal::evidence::explained;
use crate::terminal::report::{self, Report};

pub fn run(engine: &Engine, seed: u64) -> Result<bool> {
    let (judge, limits) = (engine.judge, engine.judge.problem.rules.limits());
    let shapes = String::from_utf8(engine.generate(&["--shapes".as_ref()])?)?;
    if shapes.trim().is_empty() {
        return Err("the generator names no large shape".into());
    }
    let (mut report, name) = (Report::to(std::io::stdout()), &judge.problem.name);
    let generator = format!("-p {name} --example {}", Role::Generator.program(name));
    for shape in shapes.lines() {
        engine.generate(&[seed.to_string().as_ref(), shape.as_ref()])?;
        let judgement = judge.run(&engine.input())?;
        let [time, memory] = report::figures(judgement.usage);
        let time_share = 100.0 * judgement.usage.time.div_duration_f64(limits.time);
        let memory_share = 100.0 * judgement.usage.memory as f64 / limits.memory as f64;
        let text = format!("{time} {time_share:5.1}%  {memory} {memory_share:5.1}%");
        let (verdict, reason) = if judgement.verdict == Verdict::Accepted {
            (Verdict::Ran, String::new())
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
