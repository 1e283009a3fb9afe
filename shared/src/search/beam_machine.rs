//! Part of `beam`: all that it asks of the machine, so that a test can put another in its place.

pub(super) use std::time::Instant;

/// The memory that the process holds, or 0 where there is no `/proc`.
pub(super) fn megabytes() -> usize {
    let status = std::fs::read("/proc/self/status").unwrap_or_default();
    // The file also holds the program's name, which Linux may cut inside a UTF-8 character.
    let status = String::from_utf8_lossy(&status);
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1);
    kilobytes.and_then(|number| number.parse().ok()).unwrap_or(0) / 1024
}
