//! `check.sh`

use super::arguments::Arguments;
use super::cases;
use super::prepare::{self, Programs};
use crate::basics::{threads, Result};
use crate::build::Profile;
use crate::judging::judge::Judge;
use crate::problem::{workspace::Workspace, Fail, Problem};
use crate::process::scratch::Scratch;
use crate::terminal::report::Report;
use std::num::NonZeroUsize;

pub const HELP: &str = "\
Usage: check.sh [PROBLEM...] [--debug] [--jobs N]

Builds each problem, all by default, as its judge does, and runs the cases in testdata/PROBLEM under
the judge's limits. Verdicts are AC, WA, TLE, MLE, OLE and RE, and FAIL where none can be given.
A scored problem's cases also show their scores, and then the mean. After a WA, the first such case runs
once more with overflow checks, and an overflow is named with its line.

  --debug    run with overflow checks and debug assertions
  --jobs N   run so many cases at once (default 1, or for a scored problem one for each core)
  --help     show this text";

pub fn run(workspace: &Workspace, mut arguments: Arguments) -> Result<bool> {
    let profile = if arguments.flag("--debug") { Profile::Checked } else { Profile::Release };
    let jobs = arguments.value("--jobs")?;
    let names = arguments.names()?;

    let mut report = Report::to(std::io::stdout());
    let problems = if names.is_empty() {
        load_all(workspace, &mut report)?
    } else {
        names.iter().map(|name| prepare::problem(workspace, name)).collect::<Result<_>>()?
    };

    // All are built first, as a build during a run would distort the run's time.
    let scratch = Scratch::new(&workspace.target)?;
    let builds = threads::map(&problems, |problem| build(problem, profile, &scratch));
    for (problem, built) in problems.iter().zip(&builds) {
        match built {
            Ok(programs) => check_one(problem, programs, &scratch, jobs, &mut report)?,
            Err(fail) => report.fail(&problem.name, fail)?,
        }
    }
    report.finish()
}

/// What is wrong with this problem is its own `FAIL`, and stops no other.
fn check_one(
    problem: &Problem,
    programs: &Programs,
    scratch: &Scratch,
    jobs: Option<NonZeroUsize>,
    report: &mut Report,
) -> Result<()> {
    let judge = match programs.make_judge(problem, scratch) {
        Ok(judge) => judge,
        Err(fail) => return report.fail(&problem.name, &fail),
    };
    match cases::stored(problem) {
        Ok(cases) => cases::judge_all(&judge, &cases, jobs, report),
        Err(error) => report.fail(&problem.name, &Fail::Error(error)),
    }
}

/// Every problem that can be loaded. Each other folder in `problems` gets a `FAIL`.
fn load_all(workspace: &Workspace, report: &mut Report) -> Result<Vec<Problem>> {
    let names = workspace.folder_names()?;
    let results = threads::map(&names, |name| prepare::load(workspace, name));
    let mut problems = Vec::new();
    for (name, result) in names.iter().zip(results) {
        match result {
            Ok(problem) => problems.push(problem),
            Err(error) => report.fail(name, &Fail::Error(error))?,
        }
    }
    Ok(problems)
}

fn build(problem: &Problem, profile: Profile, scratch: &Scratch) -> Result<Programs, Fail> {
    let bundle = prepare::bundle(problem)?;
    Programs::build(problem, &bundle, profile, &Judge::ROLES, scratch)
}
