//! `stress.sh`

mod hunt;
mod large;

use super::arguments::Arguments;
use super::prepare::{self, Programs};
use crate::basics::{progress, Result};
use crate::build::{solution, Profile};
use crate::judging::judge::Judge;
use crate::problem::{workspace::Workspace, Problem, Role};
use crate::process::scratch::Scratch;
use crate::stress::engine::Engine;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

pub const HELP: &str = "\
Usage: stress.sh PROBLEM [--cases N] [--seed S] [--jobs N] [--large] [--debug]

Runs the solution and the brute force on inputs from the generator. It shrinks the first input that
fails, saves it in testdata/PROBLEM with the brute force's answer, and prints it. A problem with an
interactor or a checker needs no brute force. For a scored problem it prints each seed's score, and
then, or at Ctrl-C, their mean and range. A heuristic contest's own `gen` makes its inputs.

  --cases N   how many inputs to try (default 1000, or 50 where they are scored)
  --seed S    another seed gives other inputs (default 1)
  --jobs N    run so many cases at once (default 1, or for a scored problem one for each core)
  --large     instead, measure time and memory on the generator's large shapes, and look for overflow.
              The verdict is `ran` where no checker can judge without an expected output
  --debug     run with overflow checks and debug assertions
  --help      show this text";

const USUAL_CASES: u64 = 1000;
const USUAL_SCORED_CASES: u64 = 50;

/// The flags, as `HELP` explains them.
struct Options {
    case_count: Option<NonZeroU64>,
    seed: u64,
    jobs: Option<NonZeroUsize>,
    is_debug: bool,
}

pub fn run(workspace: &Workspace, mut arguments: Arguments) -> Result<bool> {
    let options = Options {
        case_count: arguments.value("--cases")?,
        seed: arguments.value("--seed")?.unwrap_or(1),
        jobs: arguments.value("--jobs")?,
        is_debug: arguments.flag("--debug"),
    };
    let is_large = arguments.flag("--large");
    let problem = prepare::problem(workspace, &arguments.one_name()?)?;
    if is_large {
        measure_large_shapes(problem, &options)
    } else {
        hunt_for_a_failure(&problem, &options)
    }
}

fn hunt_for_a_failure(problem: &Problem, options: &Options) -> Result<bool> {
    let mut needed = vec![Role::Generator];
    let checker_judges_alone =
        problem.has_any_helper(Role::Checker) && !problem.has_own_helper(Role::Brute);
    if !checker_judges_alone && !problem.has_any_helper(Role::Interactor) {
        needed.push(Role::Brute);
    }
    let roles = with_judges_roles(problem, &needed)?;
    let profile = if options.is_debug { Profile::Checked } else { Profile::Release };
    let scratch = Scratch::new(&problem.target)?;
    let programs = Programs::build(problem, &prepare::bundle(problem)?, profile, &roles, &scratch)?;

    let usual_count = if problem.is_scored() { USUAL_SCORED_CASES } else { USUAL_CASES };
    let case_count = options.case_count.map_or(usual_count, u64::from);
    let engine = engine(problem, &programs, &scratch)?;
    let outcome = hunt::run(&engine, options.seed, case_count, options.jobs);
    progress("");
    outcome
}

fn measure_large_shapes(mut problem: Problem, options: &Options) -> Result<bool> {
    // A kit's generator has no large shapes.
    if let Some(kit) = &mut problem.kit {
        kit.roles.retain(|&role| role != Role::Generator);
    }
    let roles = with_judges_roles(&problem, &[Role::Generator])?;
    let profile = if options.is_debug { Profile::Checked } else { Profile::Overflow };
    let scratch = Scratch::new(&problem.target)?;
    let bundle = prepare::bundle(&problem)?;
    let programs = Programs::build(&problem, &bundle, profile, &roles, &scratch)?;
    let as_submitted = solution::build_again(&problem, Profile::Submitted, &scratch)?;

    let mut checking = engine(&problem, &programs, &scratch)?;
    let timing = Judge { solution: &as_submitted, ..checking.judge };
    checking.judge.limits = timing.limits.with_room_for_checks();
    large::run(&checking, &timing, options.seed)
}

/// The roles to build. The problem must have each of the `needed` ones.
fn with_judges_roles(problem: &Problem, needed: &[Role]) -> Result<Vec<Role>> {
    let name = &problem.name;
    if let Some(role) = needed.iter().find(|&&role| !problem.has_any_helper(role)) {
        let file = role.file(name);
        return Err(format!("{file} is missing: add it with new.sh {name} --stress").into());
    }
    Ok([&Judge::ROLES, needed].concat())
}

fn engine<'a>(
    problem: &'a Problem,
    programs: &'a Programs,
    scratch: &'a Scratch,
) -> Result<Engine<'a>> {
    Ok(Engine {
        judge: programs.make_judge(problem, scratch)?,
        generator: &programs.helpers[&Role::Generator],
        brute: programs.helpers.get(&Role::Brute).map(PathBuf::as_path),
    })
}
