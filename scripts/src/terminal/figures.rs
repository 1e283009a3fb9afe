//! Times and sizes, padded so that they stand in columns.

use crate::process::MEGABYTE;
use std::time::Duration;

/// Rounded up, so that no run seems to take no time.
pub fn milliseconds(time: Duration) -> u128 {
    time.as_micros().div_ceil(1000)
}

pub fn time(time: Duration) -> String {
    format!("{:6} ms", milliseconds(time))
}

pub fn memory(bytes: u64) -> String {
    format!("{:6.1} MB", bytes as f64 / MEGABYTE as f64)
}

/// A part of a limit, in per cent.
pub fn share(fraction: f64) -> String {
    format!("{:5.1}%", 100.0 * fraction)
}

/// The last column of a verdict's line. It is empty where there is no score.
pub fn score(score: Option<f64>) -> String {
    score.map_or_else(String::new, |score| format!("  score {score}"))
}
