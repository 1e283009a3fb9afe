//! The steps of a stress test: generate an input, ask the brute force, judge the solution.

use crate::basics::files;
use crate::judging::{judge::Judge, trial::Trial};
use crate::problem::{cases::Case, Fail, Role};
use crate::process::{self, Limits};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The programs of one stress test.
pub struct Engine<'a> {
    pub judge: Judge<'a>,
    pub generator: &'a Path,
    /// With an interactor or a checker, a problem needs none.
    pub brute: Option<&'a Path>,
}

impl Engine<'_> {
    /// Runs the generator with these arguments, and returns what it prints.
    pub fn generate(&self, arguments: &[&OsStr]) -> Result<Vec<u8>, Fail> {
        let mut command = vec![self.generator.as_os_str()];
        command.extend(arguments);
        self.run_helper(Role::Generator, &command, None, &self.last_input())?;
        Ok(files::read(&self.last_input())?)
    }

    /// Where the input that was generated last lies.
    pub fn last_input(&self) -> PathBuf {
        self.judge.scratch.path("input")
    }

    /// The case of this seed, in files of its own.
    pub fn case(&self, seed: u64) -> Result<Case, Fail> {
        let name = format!("seed-{seed}");
        let text = self.generate(&[seed.to_string().as_ref()])?;
        let input = self.judge.scratch.write(&name, text)?;
        self.with_answer(&name, input)
    }

    /// Judges the solution on the input that was generated last.
    pub fn try_last_input(&self) -> Result<Trial, Fail> {
        let case = self.with_answer("last", self.last_input())?;
        let judgement = self.judge.judge(&case)?;
        Ok(Trial::read(&self.judge, &case, judgement)?)
    }

    /// The case of this input, with the brute force's answer if there is a brute force.
    fn with_answer(&self, name: &str, input: PathBuf) -> Result<Case, Fail> {
        let Some(brute) = self.brute else { return Ok(Case::new(name, input, None)) };
        let answer = input.with_extension("out");
        self.run_helper(Role::Brute, &[brute.as_os_str()], Some(&input), &answer)?;
        Ok(Case::new(name, input, Some(answer)))
    }

    fn run_helper(
        &self,
        role: Role,
        command: &[&OsStr],
        input: Option<&Path>,
        output: &Path,
    ) -> Result<(), Fail> {
        let run = process::run(command, input, output, Limits::HELPER, self.judge.scratch)?;
        if !run.has_succeeded() {
            return Err(Fail::HelperFailed { role, run });
        }
        Ok(())
    }
}
