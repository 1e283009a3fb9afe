//! The record of a dialogue: the solution's lines after `> `, and the interactor's after `< `.

use std::io::{self, Write};

/// One of the two programs in a dialogue.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Solution,
    Interactor,
}

impl Side {
    fn mark(self) -> &'static str {
        match self {
            Self::Solution => "> ",
            Self::Interactor => "< ",
        }
    }
}

/// Writes a dialogue down as it goes on.
pub struct Transcript {
    sink: Box<dyn Write + Send>,
    last_speaker: Option<Side>,
    is_mid_line: bool,
    turn_count: u64,
}

impl Transcript {
    pub fn to(sink: impl Write + Send + 'static) -> Self {
        Self { sink: Box::new(sink), last_speaker: None, is_mid_line: false, turn_count: 0 }
    }

    /// Adds what a side has printed, which may start or end within a line.
    pub(super) fn add(&mut self, side: Side, bytes: &[u8]) -> io::Result<()> {
        if self.last_speaker != Some(side) {
            self.last_speaker = Some(side);
            self.turn_count += 1;
            if self.is_mid_line {
                self.sink.write_all(b"\n")?;
                self.is_mid_line = false;
            }
        }
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.is_mid_line {
                self.sink.write_all(side.mark().as_bytes())?;
            }
            self.sink.write_all(line)?;
            self.is_mid_line = !line.ends_with(b"\n");
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }

    /// How often a side has begun to speak.
    pub(super) fn turn_count(&self) -> u64 {
        self.turn_count
    }
}

/// What the interactor has said, in the text of a transcript.
pub(super) fn interactors_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().filter_map(|line| line.strip_prefix(Side::Interactor.mark()))
}
