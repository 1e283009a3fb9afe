use super::arguments::Arguments;
use crate::basics::{files, Result};
use crate::build::{build, Profile};
use crate::judging::judge::Judge;
use crate::problem::cases;
use crate::problem::{workspace::Workspace, Role};
use crate::process::scratch::Scratch;
use crate::stress::engine::Engine;
use crate::terminal::report::{say, Report};
use std::io::IsTerminal;
use std::num::NonZeroU64;
use std::path::Path;

pub const HELP: &str = "\
Usage: stress.sh PROBLEM [--cases N] [--seed S] [--large] [--debug]

Runs the solution and the brute force on inputs from the generator. It shrinks the first input that
fails, prints it, and saves it in testdata/PROBLEM with the brute force's answer.

  --cases N   how many inputs to try (default 1000)
  --seed S    another seed gives other inputs (default 1)
  --large     instead, measure time and memory on the generator's shapes at the judge's limits
  --debug     run with overflow checks and debug assertions
  --help      show this text";

const SHOWN_LINES: usize = 40;

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let count = arguments.value("--cases")?.map_or(1000, NonZeroU64::get);
    let (seed, large) = (arguments.value("--seed")?.unwrap_or(1_u64), arguments.flag("--large"));
    let profile = if arguments.flag("--debug") { Profile::Checked } else { Profile::Release };
    let workspace = Workspace::open(root)?;
    let problem = &workspace.problem(&arguments.one_name()?)?;
    let name = &problem.name;
    let roles = [Role::Solution, Role::Checker, Role::Generator, Role::Brute];
    let roles = &roles[..if large { 3 } else { 4 }];
    if let Some(role) = roles[2..].iter().find(|&&role| !problem.has(role)) {
        return Err(format!(
            "examples/{}.rs is missing: add it with new.sh {name} --stress",
            role.program(name)
        )
        .into());
    }

    let (built, scratch) =
        (build(root, [problem], roles, profile)?, Scratch::new(&workspace.target)?);
    let judge = Judge::new(problem, built.path(problem, Role::Solution)?, &built, &scratch)?;
    let generator = built.path(problem, Role::Generator)?;
    if large {
        return super::large::run(&judge, generator, &scratch, seed);
    }
    let brute = built.path(problem, Role::Brute)?;
    let outcome = hunt(&Engine { judge: &judge, generator, brute, scratch: &scratch }, seed, count);
    progress("");
    outcome
}

fn hunt(engine: &Engine, seed: u64, count: u64) -> Result<bool> {
    let problem = engine.judge.problem;
    for number in 1..=count {
        progress(&format!("case {number} of {count}"));
        let case_seed = seed.wrapping_mul(1_000_000_007).wrapping_add(number);
        let failure =
            engine.generate(case_seed, &[]).and_then(|_| engine.failure()).map_err(|error| {
                let input = files::read(&engine.scratch.path("input")).unwrap_or_default();
                format!(
                    "{error}\n{}\nnothing was saved",
                    excerpt(&format!("input from seed {case_seed}"), &input)
                )
            })?;
        let Some(failure) = failure else { continue };
        let first_size = failure.input.len();
        let failure = engine
            .shrink(case_seed, failure, &|size| progress(&format!("shrinking: {size} bytes")));
        progress("");
        let case = cases::save(&problem.testdata, "stress", &failure.input, &failure.expected)?;
        let size = failure.input.len();
        say(format!(
            "case {number} of seed {seed} fails, shrunk from {first_size} to {size} bytes"
        ));
        say(excerpt("input", &failure.input));
        say(excerpt("brute force", &failure.expected));
        say(excerpt("solution", &failure.actual));
        Report::to(std::io::stdout())
            .verdict(&format!("{}/{case}", problem.name), &failure.judgement)?;
        say(format!("saved testdata/{}/{case}.in and .out", problem.name));
        return Ok(false);
    }
    progress("");
    say(format!("{}: {count} cases passed with seed {seed}", problem.name));
    Ok(true)
}

fn progress(text: &str) {
    if std::io::stderr().is_terminal() {
        eprint!("\r\x1b[K{text}");
    }
}

fn excerpt(title: &str, text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let mut lines = text.lines().map(|line| match line.chars().nth(1000) {
        Some(_) => format!("\n{line:.1000}..."),
        None => format!("\n{line}"),
    });
    let shown: String = lines.by_ref().take(SHOWN_LINES).collect();
    format!("--- {title}{shown}{}", if lines.next().is_some() { "\n..." } else { "" })
}
