//! Loads a problem and builds its programs, and prints what that brings to light.

use crate::basics::{progress, threads, Result};
use crate::build::helpers::{self, Helpers};
use crate::build::solution::{self, Solution};
use crate::build::Profile;
use crate::bundle::Bundle;
use crate::judging::judge::Judge;
use crate::problem::{workspace::Workspace, Fail, Problem, Role};
use crate::process::scratch::Scratch;
use std::path::Path;

/// The problem that the user means by a name or a path.
pub fn problem(workspace: &Workspace, given: &str) -> Result<Problem> {
    let Some(folder_name) = workspace.find(given) else {
        let all = workspace.folder_names()?.join("\n  ");
        let cause = format!("no problem is named {given:?} or holds that path");
        return Err(format!("{cause}. These are:\n  {all}").into());
    };
    let problem = load(workspace, &folder_name)?;
    let path = Path::new(given);
    if path.is_file() && !path.canonicalize()?.ends_with("src/main.rs") {
        eprintln!("note: the solution is problems/{folder_name}/src/main.rs, not {given}");
    }
    Ok(problem)
}

/// The problem in `problems/FOLDER_NAME`.
pub fn load(workspace: &Workspace, folder_name: &str) -> Result<Problem> {
    let problem = workspace.load(folder_name)?;
    for file in problem.idle_programs()? {
        eprintln!("note: no script runs problems/{folder_name}/{file}: see new.sh --help");
    }
    Ok(problem)
}

pub fn bundle(problem: &Problem) -> Result<Bundle> {
    let mut log = String::new();
    let bundle = solution::bundle(problem, &mut log);
    eprint!("{log}");
    bundle
}

/// The programs of one problem.
pub struct Programs {
    pub solution: Solution,
    pub helpers: Helpers,
}

impl Programs {
    /// Builds the solution, and meanwhile those of the `roles` that the problem has.
    pub fn build(
        problem: &Problem,
        bundle: &Bundle,
        profile: Profile,
        roles: &[Role],
        scratch: &Scratch,
    ) -> Result<Self, Fail> {
        progress(&format!("building {}", problem.name));
        let mut log = String::new();
        let (solution, helpers) = std::thread::scope(|scope| {
            let helpers = scope.spawn(|| helpers::build(problem, roles, scratch));
            let solution = solution::build(problem, bundle, profile, scratch, &mut log);
            progress("");
            (solution, threads::result_of(helpers.join()))
        });
        eprint!("{log}");
        Ok(Self { solution: solution?, helpers: helpers? })
    }

    pub fn make_judge<'a>(
        &'a self,
        problem: &'a Problem,
        scratch: &'a Scratch,
    ) -> Result<Judge<'a>, Fail> {
        Judge::new(problem, &self.solution, &self.helpers, scratch)
    }
}
