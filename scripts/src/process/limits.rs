//! What a program may use, and what it finds in its environment.

use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;
pub const OUTPUT_LIMIT: u64 = 64 * MEGABYTE;
/// The system's hard limit caps it, and is 64 MB on macOS.
pub const USUAL_STACK: u64 = 256 * MEGABYTE;

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    /// It is enforced only where standard output is a file.
    pub output: u64,
    pub stack: u64,
    pub variable: Option<Variable>,
    /// Whether a panic prints a backtrace, where standard error is kept.
    pub prints_backtrace: bool,
}

/// An environment variable that a judge sets.
#[derive(Clone, Copy)]
pub struct Variable {
    pub name: &'static str,
    pub value: &'static str,
}

impl Limits {
    /// For checkers, generators and brute forces.
    pub const HELPER: Self = Self {
        time: Duration::from_secs(10),
        memory: 2048 * MEGABYTE,
        output: OUTPUT_LIMIT,
        stack: USUAL_STACK,
        variable: None,
        prints_backtrace: false,
    };

    /// The same with room for overflow checks, which make a program slower.
    pub fn with_room_for_checks(self) -> Self {
        Self { time: 10 * self.time, memory: 2 * self.memory, ..self }
    }
}
