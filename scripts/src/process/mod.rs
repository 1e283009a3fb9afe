//! Runs a program under limits of time, memory and output.

pub mod scratch;
pub mod supervisor;
mod system;

use crate::basics::{files, Result};
use std::ffi::OsStr;
use std::io::Read;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;
pub const OUTPUT_LIMIT: u64 = 64 * MEGABYTE;
const KEPT_ERROR_BYTES: usize = 4096;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
}

impl Limits {
    /// For checkers, generators and brute forces.
    pub const HELPER: Self = Self { time: Duration::from_secs(10), memory: 2048 * MEGABYTE };
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TooSlow,
    TooMuchMemory,
    TooMuchOutput,
}

pub struct Run {
    pub end: End,
    pub usage: Usage,
    /// The end of standard error.
    pub errors: String,
}

/// Runs `command`, a program and its arguments, from the file `input` to the new file `output`.
pub fn run(command: &[&OsStr], input: Option<&Path>, output: &Path, limits: Limits) -> Result<Run> {
    let _ = std::fs::remove_file(output);
    let mut supervisor = Command::new(std::env::current_exe()?)
        .arg(supervisor::FLAG)
        .args([limits.time.as_micros().to_string(), limits.memory.to_string()])
        .args([input.unwrap_or("/dev/null".as_ref()), output])
        .args(command)
        .env_remove("RUST_BACKTRACE")
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let _lifeline = supervisor.stdin.take();
    let errors = tail(supervisor.stderr.take().ok_or("no pipe")?)?;
    let report = String::from_utf8(supervisor.wait_with_output()?.stdout)?;
    let numbers: Vec<u64> = report.split_whitespace().flat_map(str::parse).collect();
    let [status, microseconds, memory] = numbers[..] else {
        return Err(errors.trim().trim_start_matches("error: ").into());
    };
    let status = ExitStatus::from_raw(status as i32);
    let usage = Usage { time: Duration::from_micros(microseconds), memory };
    let was_refused_memory = status.signal().is_some() && errors.contains("memory allocation of ");
    let end = if usage.memory > limits.memory || was_refused_memory {
        End::TooMuchMemory
    } else if files::at(output, output.metadata())?.len() > OUTPUT_LIMIT {
        End::TooMuchOutput
    } else if usage.time > limits.time {
        End::TooSlow
    } else {
        End::Exited(status)
    };
    Ok(Run { end, usage, errors })
}

/// Runs a program that must succeed, and blames it by `name` if it does not.
pub fn run_helper(
    name: &str,
    command: &[&OsStr],
    input: Option<&Path>,
    output: &Path,
) -> Result<()> {
    let run = run(command, input, output, Limits::HELPER)?;
    match run.exit_code() {
        Some(0) => Ok(()),
        _ => Err(format!("the {name} failed: {}", run.describe()).into()),
    }
}

impl Run {
    pub fn exit_code(&self) -> Option<i32> {
        if let End::Exited(status) = self.end {
            status.code()
        } else {
            None
        }
    }

    /// How it ended, and its last lines on standard error.
    pub fn describe(&self) -> String {
        let end = match self.end {
            End::Exited(status) => status.to_string(),
            End::TooSlow => "past the time limit".to_owned(),
            End::TooMuchMemory => "past the memory limit".to_owned(),
            End::TooMuchOutput => "far too much output".to_owned(),
        };
        let is_news = |line: &&str| !line.is_empty() && !line.contains("RUST_BACKTRACE");
        let lines: Vec<_> = self.errors.lines().filter(is_news).collect();
        let last = &lines[lines.len().saturating_sub(8)..];
        last.iter().fold(end, |text, line| format!("{text}\n{line:.200}"))
    }
}

fn tail(mut pipe: impl Read) -> Result<String> {
    let mut kept = Vec::new();
    while pipe.by_ref().take(MEGABYTE).read_to_end(&mut kept)? > 0 {
        kept.drain(..kept.len().saturating_sub(KEPT_ERROR_BYTES));
    }
    Ok(String::from_utf8_lossy(&kept).into_owned())
}
