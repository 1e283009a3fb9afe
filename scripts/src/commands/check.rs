use super::arguments::Arguments;
use crate::basics::Result;
use crate::build::{Built, Profile};
use crate::judging::judge::Judge;
use crate::problem::{workspace::Workspace, Role};
use crate::terminal::report::{stored_cases, Report};
use std::path::Path;

pub const HELP: &str = "\
Usage: check.sh [PROBLEM...] [--debug] [--jobs N]

Builds each problem, all by default, as its judge does, and runs the cases in testdata/PROBLEM under
the judge's limits. Verdicts are AC, WA, TLE, MLE, OLE and RE, and FAIL where none can be given.
A scored problem's cases also show their scores, and then the mean.

  --debug    run with overflow checks and debug assertions
  --jobs N   run so many cases at once (default 1, or for a scored problem one for each core)
  --help     show this text";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let profile = if arguments.flag("--debug") { Profile::Checked } else { Profile::Release };
    let jobs = arguments.value("--jobs")?;
    let (names, workspace) = (arguments.names()?, Workspace::open(root)?);
    let (mut report, mut problems) = (Report::to(std::io::stdout()), Vec::new());
    for name in &if names.is_empty() { workspace.names() } else { names.clone() } {
        match workspace.problem(name) {
            Err(error) if names.is_empty() => report.trouble(name, &error.to_string())?,
            problem => problems.push(problem?),
        }
    }
    if problems.is_empty() {
        return report.finish();
    }
    let roles = [&[Role::Solution], &Judge::ROLES[..]].concat();
    let built = Built::new(&Vec::from_iter(&problems), &roles, profile)?;
    for problem in &problems {
        match built.solution(problem).and_then(|solution| Judge::new(problem, solution, &built)) {
            Ok(judge) => report.cases(&judge, &stored_cases(problem)?, jobs)?,
            Err(error) => report.trouble(&problem.name, &error.to_string())?,
        }
    }
    report.finish()
}
