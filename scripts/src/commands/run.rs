use super::arguments::Arguments;
use crate::basics::{files, Result};
use crate::build::{build, Profile};
use crate::judging::judge::Judge;
use crate::problem::{cases, workspace::Workspace, Role};
use crate::process::{start, Errors, Limits};
use crate::terminal::{keyboard, report::figures};
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

pub const HELP: &str = "\
Usage: run.sh PROBLEM [CASE]

Builds with overflow checks, and runs on the case or on standard input. CASE is a case's name or any
file. The output and standard error pass through, and time and memory follow on standard error.
Only the memory limit holds. An interactive problem's case goes to its interactor.

  --help   show this text";

const NO_TIME_LIMIT: Duration = Duration::from_secs(u32::MAX as u64);

pub fn run(root: &Path, arguments: Arguments) -> Result<bool> {
    let (names, workspace) = (arguments.names()?, Workspace::open(root)?);
    let ([name] | [name, _]) = &names[..] else {
        return Err("name one problem, and perhaps one case: see --help".into());
    };
    let problem = workspace.problem(name)?;
    let case = names.get(1).map(|case| cases::named(&problem.testdata, case)).transpose()?;
    let is_dialogue = case.is_some() && problem.has(Role::Interactor);
    let roles: &[_] = if is_dialogue {
        &[Role::Solution, Role::Checker, Role::Interactor]
    } else {
        &[Role::Solution]
    };
    let built = build(&workspace, [&problem], roles, Profile::Checked)?;
    let solution = built.path(&problem, Role::Solution)?;
    let limits = Limits { time: NO_TIME_LIMIT, output: u64::MAX, ..problem.rules.limits() };

    let (mut run, interactor) = match &case {
        Some(case) if is_dialogue => {
            let (judge, files) =
                (Judge::new(&problem, solution, &built)?, (&*case.input, case.expected.as_deref()));
            let dialogue = judge.converse(files, limits, Errors::PassOn, io::stdout())?;
            (dialogue.solution, Some(dialogue.interactor))
        }
        _ => {
            let input = case.as_ref().map_or_else(keyboard::for_a_program, |case| {
                Ok(files::open(&case.input)?.into())
            })?;
            let streams = (input, Stdio::inherit());
            (
                start(&[solution.as_ref()], streams, Errors::PassOn, limits, &built.scratch)?
                    .finish()?,
                None,
            )
        }
    };
    // Waiting for the user to type is no time of the solution's.
    if case.is_none() {
        run.usage.time = run.usage.cpu;
    }
    let mut facts = Vec::from(figures(run.usage).map(|figure| figure.trim().to_owned()));
    facts.extend(
        (run.usage.time > problem.rules.limits().time).then(|| "past the time limit".to_owned()),
    );
    let ends = [("", Some(&run)), ("the interactor's ", interactor.as_ref())];
    let failures = ends
        .iter()
        .filter_map(|&(whose, run)| Some((whose, run.filter(|run| run.exit_code() != Some(0))?)));
    let failures: Vec<_> = failures.map(|(whose, run)| format!("{whose}{}", run.end)).collect();
    eprintln!("{}", [&facts[..], &failures].concat().join(", "));
    Ok(failures.is_empty())
}
