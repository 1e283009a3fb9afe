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

    /// Tries the input that was generated last.
    pub fn trial(&self) -> Result<Trial> {
        let answer = self.judge.scratch.path("expected");
        if let Some(brute) = self.brute {
            self.ask("brute force", &[brute.as_ref()], Some(&self.input()), &answer)?;
        }
        let case = Case::new("", self.input(), self.brute.map(|_| answer));
        let (judgement, input) = (self.judge.judge(&case)?, files::read(&case.input)?);
        let expected = case.expected.as_deref().map(files::read).transpose()?;
        Ok(Trial { input, expected, actual: files::read(&self.judge.output())?, judgement })
    }
}
