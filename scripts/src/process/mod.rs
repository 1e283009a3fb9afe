//! Runs a solution, or a helper that judges it, under limits of time, memory and output.

mod limits;
mod running;
pub mod scratch;
pub mod supervisor;
mod system;

pub use limits::{Limits, Variable, MEGABYTE, OUTPUT_LIMIT, USUAL_STACK};
pub use running::{run, start, End, Errors, Run, Running, Streams, Usage};
pub use system::{lock, uninterrupted, with_last_words};
