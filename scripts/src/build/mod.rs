//! Builds the programs of problems: a solution as its judge does, and the others through cargo.

mod cargo;
mod own_errors;
mod rustc;
pub mod solution;
mod tools;

use crate::basics::{files, Result};
use crate::problem::{Problem, Role};
use crate::process::scratch::Scratch;
use solution::{bundle, compile, Solution};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{iter::from_fn, sync::Mutex};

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
pub struct Built {
    solutions: HashMap<String, Result<Solution>>,
    helpers: HashMap<String, PathBuf>,
    pub scratch: Scratch,
}

impl Built {
    /// Builds those of the `roles` that each problem has, and goes on past compile errors.
    /// There must be a problem.
    pub fn new(problems: &[&Problem], roles: &[Role], profile: Profile) -> Result<Self> {
        let (scratch, mut helpers) = (Scratch::new(&problems[0].target)?, HashMap::new());
        let waiting = Mutex::new(problems.iter().filter(|_| roles.contains(&Role::Solution)));
        let build = |it| compile(it, &bundle(it)?, profile, &scratch);
        let next = || waiting.lock().ok()?.next();
        let work = || Vec::from_iter(from_fn(next).map(|it| (it.name.clone(), build(it))));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (examples, solutions) = std::thread::scope(|threads| {
            let workers = Vec::from_iter((0..cores).map(|_| threads.spawn(work)));
            let examples = cargo::examples(problems, roles);
            (examples, workers.into_iter().flat_map(|it| it.join()).flatten().collect())
        });
        for example in examples? {
            let copy = helpers.entry(example.name).or_insert(scratch.unique_path());
            files::at(&example.file, std::fs::copy(&example.file, copy))?;
        }
        Ok(Self { solutions, helpers, scratch })
    }

    pub fn solution(&self, problem: &Problem) -> Result<&Solution> {
        Ok(self.solutions[&problem.name].as_ref().map_err(ToString::to_string)?)
    }

    pub fn helper(&self, problem: &Problem, role: Role) -> Result<&Path> {
        let name = role.program(&problem.name);
        Ok(self.helpers.get(&name).ok_or(format!("{name} does not compile"))?)
    }
}
