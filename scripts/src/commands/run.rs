use super::arguments::Arguments;
use crate::basics::{files, Result};
use crate::build::{Built, Profile};
use crate::judging::{dialogue::Transcript, judge::Judge};
use crate::problem::{cases, workspace::Workspace, Role};
use crate::process::{start, Errors, Limits};
use crate::terminal::{keyboard, report::figures};
use std::io::stdout;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

pub const HELP: &str = "\
Usage: run.sh PROBLEM [CASE]

Builds with overflow checks and debug assertions, and runs on the case or on standard input. CASE is
a case's name or any file. An interactive problem's case goes to its interactor. Time and memory
follow on standard error. The memory limit holds, but only Ctrl-C ends an endless loop.
On standard input, the time is CPU time, and a pasted line of 4,095 bytes or more is refused.

  --help   show this text";

const NO_TIME_LIMIT: Duration = Duration::from_secs(u32::MAX as u64);

pub fn run(root: &Path, arguments: Arguments) -> Result<bool> {
    let (names, workspace) = (arguments.names()?, Workspace::open(root)?);
    let ([name] | [name, _]) = &names[..] else {
        return Err("name one problem, and perhaps one case: see --help".into());
    };
    let problem = workspace.problem(name)?;
    let case = names.get(1).map(|case| cases::named(&problem.testdata, case)).transpose()?;
    let is_dialogue = case.is_some() && problem.uses(Role::Interactor);
    let helpers = if is_dialogue { &Judge::ROLES[..] } else { &[] };
    let roles = [&[Role::Solution], helpers].concat();
    let built = Built::new(&[&problem], &roles, Profile::Checked)?;
    let solution = built.solution(&problem)?;
    let limits = Limits { time: NO_TIME_LIMIT, output: u64::MAX, ..problem.rules.limits() };

    let (mut run, interactor) = match &case {
        Some(case) if is_dialogue => {
            let judge = Judge::new(&problem, solution, &built)?;
            judge.converse(case, limits, Errors::PassOn, Some(&mut Transcript::to(stdout())))?
        }
        _ => {
            let input = match &case {
                Some(case) => files::open(&case.input)?.into(),
                None => keyboard::for_a_program()?,
            };
            let (command, streams) = ([&solution.program], (input, Stdio::inherit()));
            (start(&command, streams, Errors::PassOn, limits, &built.scratch)?.finish()?, None)
        }
    };
    // Waiting for the user to type is no time of the solution's.
    if case.is_none() {
        run.usage.time = run.usage.cpu;
    }
    let mut facts = Vec::from(figures(run.usage).map(|figure| figure.trim().to_owned()));
    let is_slow = run.usage.time > problem.rules.limits().time;
    facts.extend(is_slow.then(|| "with checks on: check.sh tells if it is too slow".into()));
    let ends = [Some(("", run)), interactor.map(|run| ("the interactor's ", run))];
    let failures = Vec::from_iter(ends.iter().flatten().filter(|it| it.1.exit_code() != Some(0)));
    facts.extend(failures.iter().map(|(whose, run)| format!("{whose}{}", run.end)));
    eprintln!("{}", facts.join(", "));
    Ok(failures.is_empty())
}
