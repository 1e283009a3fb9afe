//! The rounds of a stress test: generate an input, ask the brute force, judge the solution.

use crate::basics::{files, Result};
use crate::judging::judge::{Judge, Judgement};
use crate::problem::cases::Case;
use crate::process::{self, Limits};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub struct Engine<'a> {
    pub judge: Judge<'a>,
    pub generator: &'a Path,
    /// With an interactor or a checker, a problem needs none.
    pub brute: Option<&'a Path>,
}

/// An input, and how the solution did on it.
pub struct Trial {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    pub judgement: Judgement,
}

impl Engine<'_> {
    pub fn generate(&self, arguments: &[&OsStr]) -> Result<Vec<u8>> {
        let command = [&[self.generator.as_ref()], arguments].concat();
        self.ask("generator", &command, None, &self.input())?;
        files::read(&self.input())
    }

    fn ask(&self, role: &str, command: &[&OsStr], from: Option<&Path>, to: &Path) -> Result<()> {
        let run = process::run(command, from, to, Limits::HELPER, self.judge.scratch)?;
        Ok((run.exit_code() == Some(0)).then_some(()).ok_or_else(|| run.blame(role))?)
    }

    /// Where the input that was generated last lies.
    pub fn input(&self) -> PathBuf {
        self.judge.scratch.path("input")
    }

    /// The case of this seed, in files of its own.
    pub fn case(&self, seed: u64) -> Result<Case> {
        let (name, input) = (format!("seed-{seed}"), self.generate(&[seed.to_string().as_ref()])?);
        self.answered(&name, self.judge.scratch.write(&name, input)?)
    }

    fn answered(&self, name: &str, input: PathBuf) -> Result<Case> {
        let answer = input.with_extension("out");
        if let Some(brute) = self.brute {
            self.ask("brute force", &[brute.as_ref()], Some(&input), &answer)?;
        }
        Ok(Case::new(name, input, self.brute.map(|_| answer)))
    }

    /// Tries the input that was generated last.
    pub fn trial(&self) -> Result<Trial> {
        let case = self.answered("", self.input())?;
        Trial::read(&self.judge, &case, self.judge.judge(&case)?)
    }
}

impl Trial {
    pub fn read(judge: &Judge, case: &Case, judgement: Judgement) -> Result<Self> {
        let (input, actual) = (files::read(&case.input)?, files::read(&judge.output())?);
        let expected = case.expected.as_deref().map(files::read).transpose()?;
        Ok(Self { input, expected, actual, judgement })
    }
}
