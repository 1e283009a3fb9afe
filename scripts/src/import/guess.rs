//! How a pasted line was read, where it might have been something else.

use std::fmt;

const SHOWN_LETTERS: usize = 60;

/// Each holds the line that it is about.
pub enum Guess {
    KeptAsData(String),
    /// What follows such a line is left out too.
    LeftOutAsHeading(String),
    LeftOutAsExplanation(String),
    KeptBlankLineBefore(String),
    LeftOutBlankLineBefore(String),
}

impl fmt::Display for Guess {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        let (before, line, after) = match self {
            Self::KeptAsData(line) => ("kept", line, " as data"),
            Self::LeftOutAsHeading(line) => {
                ("left out", line, " as a heading, and what follows it")
            }
            Self::LeftOutAsExplanation(line) => {
                ("left out", line, " as an explanation, and what follows it")
            }
            Self::KeptBlankLineBefore(line) => ("kept the blank line before", line, ""),
            Self::LeftOutBlankLineBefore(line) => ("left out the blank line before", line, ""),
        };
        let start_of_line: String = line.chars().take(SHOWN_LETTERS).collect();
        write!(text, "{before} {start_of_line:?}{after}")
    }
}
