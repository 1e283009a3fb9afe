//! Builds a problem's programs: its solution as the judge does, and its helpers through cargo.

mod cargo;
mod compile;
mod crates;
mod diagnosis;
mod held_output;
pub mod helpers;
mod kit;
mod own_errors;
mod rustc;
pub mod solution;

/// How a solution is built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// The very text to submit, from scratch. The others are its tokens on their old lines, and
    /// rustc reuses what an edit has not changed.
    Submitted,
    Release,
    /// With overflow checks, and with the lines of the source in a backtrace.
    Overflow,
    /// With overflow checks and debug assertions.
    Checked,
}
