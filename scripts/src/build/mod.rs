//! Builds the programs of problems: a solution as its judge does, and the others through cargo.

mod cargo;
mod rustc;
pub mod solution;

use crate::basics::{files, Result};
use crate::problem::{workspace::Workspace, Problem, Role};
use crate::process::scratch::Scratch;
use solution::{bundle, Solution};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// The very text to submit, from scratch. The others are its tokens on their old lines, and
    /// rustc reuses what an edit has not changed.
    Submitted,
    Release,
    /// With overflow checks.
    Overflow,
    /// With overflow checks and debug assertions.
    Checked,
}

/// Our own copies of the programs that compiled, which no other script's build can replace.
pub struct Built<'a> {
    workspace: &'a Workspace,
    solutions: HashMap<String, Result<Solution>>,
    helpers: HashMap<String, PathBuf>,
    pub scratch: Scratch,
}

impl<'a> Built<'a> {
    /// Builds those of the `roles` that each problem has, and goes on past compile errors.
    pub fn new(
        workspace: &'a Workspace,
        problems: &[Problem],
        roles: &[Role],
        profile: Profile,
    ) -> Result<Self> {
        let scratch = Scratch::new(&workspace.target)?;
        let built = Self { workspace, solutions: HashMap::new(), helpers: HashMap::new(), scratch };
        let waiting = Mutex::new(problems.iter().filter(|_| roles.contains(&Role::Solution)));
        let next = || waiting.lock().ok()?.next();
        let build = |it: &Problem| (it.name.clone(), built.build(it, profile));
        let work = || Vec::from_iter(std::iter::from_fn(next).map(build));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (helpers, solutions) = std::thread::scope(|threads| {
            let workers = Vec::from_iter((0..cores).map(|_| threads.spawn(work)));
            let helpers = built.build_helpers(problems, roles, profile);
            (helpers, workers.into_iter().flat_map(|it| it.join()).flatten().collect())
        });
        Ok(Self { solutions, helpers: helpers?, ..built })
    }

    pub fn build(&self, problem: &Problem, profile: Profile) -> Result<Solution> {
        self.compile(problem, &bundle(self.workspace, problem)?, profile)
    }

    pub fn solution(&self, problem: &Problem) -> Result<&Solution> {
        Ok(self.solutions[&problem.name].as_ref().map_err(ToString::to_string)?)
    }

    pub fn helper(&self, problem: &Problem, role: Role) -> Result<&Path> {
        let name = role.program(&problem.name);
        Ok(self.helpers.get(&name).ok_or(format!("{name} does not compile"))?)
    }

    fn build_helpers(
        &self,
        problems: &[Problem],
        roles: &[Role],
        profile: Profile,
    ) -> Result<HashMap<String, PathBuf>> {
        let mut helpers = HashMap::new();
        for example in cargo::examples(&self.workspace.root, problems, roles, profile)? {
            let copy = self.scratch.unique_path();
            files::at(&example.file, std::fs::copy(&example.file, &copy))?;
            helpers.insert(example.name, copy);
        }
        Ok(helpers)
    }
}
