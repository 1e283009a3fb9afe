//! What every other folder stands on. Nothing here knows of problems.

pub mod cargo;
pub mod files;
pub mod json;
pub mod threads;

use std::io::{stderr, IsTerminal};

/// What stops a script, in words for its user.
pub type Error = Box<dyn std::error::Error + Send + Sync>;
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// At a terminal, replaces the line that tells how far the work is. An empty text clears it.
pub fn progress(text: &str) {
    if stderr().is_terminal() {
        eprint!("\r\x1b[K{text}");
    }
}
