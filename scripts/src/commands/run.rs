//! `run.sh`

use super::arguments::Arguments;
use super::prepare::{self, Programs};
use crate::basics::{files, Result};
use crate::build::Profile;
use crate::judging::{judge::Judge, transcript::Transcript};
use crate::problem::cases::{self, Case};
use crate::problem::{workspace::Workspace, Problem, Role};
use crate::process::{scratch::Scratch, start, Errors, Limits, Run, Streams};
use crate::terminal::{figures, keyboard};
use std::io::stdout;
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

pub fn run(workspace: &Workspace, arguments: Arguments) -> Result<bool> {
    let names = arguments.names()?;
    let (name, case_name) = match names.as_slice() {
        [name] => (name, None),
        [name, case_name] => (name, Some(case_name)),
        _ => return Err("name one problem, and perhaps one case: see --help".into()),
    };
    let problem = prepare::problem(workspace, name)?;
    let case = case_name.map(|name| cases::named(&problem.testdata, name)).transpose()?;
    let bundle = prepare::bundle(&problem)?;
    let scratch = Scratch::new(&workspace.target)?;

    if let Some(case) = &case
        && problem.has_any_helper(Role::Interactor)
    {
        let programs =
            Programs::build(&problem, &bundle, Profile::Checked, &Judge::ROLES, &scratch)?;
        let judge = Judge { limits: limits(&problem), ..programs.make_judge(&problem, &scratch)? };
        let ends = judge.converse_on_record(case, Errors::PassOn, &mut Transcript::to(stdout()))?;
        return Ok(sum_up(&problem, &ends.solution, ends.interactor.as_ref()));
    }
    let programs = Programs::build(&problem, &bundle, Profile::Checked, &[], &scratch)?;
    let run = run_alone(&problem, &programs, case.as_ref(), &scratch)?;
    Ok(sum_up(&problem, &run, None))
}

/// Only the limit on memory holds.
fn limits(problem: &Problem) -> Limits {
    Limits { time: NO_TIME_LIMIT, output: u64::MAX, ..problem.rules.limits() }
}

/// Runs the solution on the case, or on standard input.
fn run_alone(
    problem: &Problem,
    programs: &Programs,
    case: Option<&Case>,
    scratch: &Scratch,
) -> Result<Run> {
    let input = match case {
        Some(case) => files::open(&case.input)?.into(),
        None => keyboard::for_a_program()?,
    };
    let streams = Streams { input, output: Stdio::inherit(), errors: Errors::PassOn };
    let mut run =
        start(&[&programs.solution.program], streams, limits(problem), scratch)?.finish()?;
    // Waiting for the user to type is no time of the solution's.
    if case.is_none() {
        run.usage.time = run.usage.cpu;
    }
    Ok(run)
}

/// Prints the time, the memory and any failure. Says whether there was none.
fn sum_up(problem: &Problem, solution: &Run, interactor: Option<&Run>) -> bool {
    let time = figures::time(solution.usage.time);
    let memory = figures::memory(solution.usage.memory);
    let mut line = format!("{}, {}", time.trim(), memory.trim());
    if solution.usage.time > problem.rules.limits().time {
        line += ", with checks on: check.sh tells if it is too slow";
    }
    if !solution.has_succeeded() {
        line += &format!(", {}", solution.end);
    }
    let failed_interactor = interactor.filter(|run| !run.has_succeeded());
    if let Some(run) = failed_interactor {
        line += &format!(", the interactor's {}", run.end);
    }
    eprintln!("{line}");
    solution.has_succeeded() && failed_interactor.is_none()
}
