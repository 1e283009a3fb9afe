//! A judged run with its texts copied into memory, as the next run overwrites the output file.

use super::judge::Judge;
use super::judgement::Judgement;
use crate::basics::{files, Result};
use crate::problem::{cases::Case, Role};

/// The texts of a case, and how the solution did on it.
pub struct Trial {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    /// Whether `actual` is a transcript, and not the solution's output alone.
    pub is_dialogue: bool,
    pub judgement: Judgement,
}

impl Trial {
    /// Call it before the `judge` runs another case.
    pub fn read(judge: &Judge, case: &Case, judgement: Judgement) -> Result<Self> {
        Ok(Self {
            input: files::read(&case.input)?,
            expected: case.expected.as_deref().map(files::read).transpose()?,
            actual: files::read(&judge.output())?,
            is_dialogue: judge.problem.has_own_helper(Role::Interactor),
            judgement,
        })
    }
}
