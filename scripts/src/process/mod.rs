//! Runs a solution, or a helper that judges it, under limits of time, memory and output.

pub mod scratch;
pub mod supervisor;
mod system;

pub use system::{lock, uninterrupted, with_last_words};

use crate::basics::{files, Result};
use scratch::{replace, Scratch};
use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub const MEGABYTE: u64 = 1 << 20;
pub const OUTPUT_LIMIT: u64 = 64 * MEGABYTE;
/// Or the system's hard limit if that is lower, as the 64 MB of macOS are.
pub const USUAL_STACK: u64 = 256 * MEGABYTE;
const KEPT_ERROR_BYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    /// It holds only where the output is a file.
    pub output: u64,
    pub stack: u64,
    /// An environment variable that the judge sets, and its value.
    pub variable: Option<(&'static str, &'static str)>,
}

impl Limits {
    /// For checkers, generators and brute forces.
    pub const HELPER: Self = Self {
        time: Duration::from_secs(10),
        memory: 2048 * MEGABYTE,
        output: OUTPUT_LIMIT,
        stack: USUAL_STACK,
        variable: None,
    };
}

#[derive(Clone, Copy)]
pub struct Usage {
    /// The larger of wall time and `cpu`.
    pub time: Duration,
    pub cpu: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TooSlow,
    TooMuchMemory,
    TooMuchOutput,
}

/// What becomes of standard error.
#[derive(Clone, Copy, PartialEq)]
pub enum Errors {
    Keep,
    PassOn,
}

pub struct Running {
    supervisor: Child,
    report: PathBuf,
    errors: Option<JoinHandle<io::Result<String>>>,
    limits: Limits,
}

pub struct Run {
    pub end: End,
    pub usage: Usage,
    /// The end of standard error, if it was kept.
    pub errors: String,
}

/// Starts `command`, a program and its arguments, on this standard input and output.
pub fn start(
    command: &[impl AsRef<OsStr>],
    (input, output): (Stdio, Stdio),
    errors: Errors,
    limits: Limits,
    scratch: &Scratch,
) -> Result<Running> {
    let (report, mut supervisor) = (scratch.unique_path(), Command::new(std::env::current_exe()?));
    let Limits { time, memory, output: bytes, stack, variable } = limits;
    let numbers = [std::process::id().into(), time.as_micros() as u64, memory, bytes, stack];
    supervisor.arg(supervisor::FLAG).args(numbers.map(|number| number.to_string())).envs(variable);
    supervisor.arg(&report).args(command).process_group(0).stdin(input).stdout(output);
    if errors == Errors::Keep {
        supervisor.env_remove("RUST_BACKTRACE").stderr(Stdio::piped());
    }
    let mut supervisor = supervisor.spawn()?;
    let errors = supervisor.stderr.take().map(|pipe| std::thread::spawn(|| tail(pipe)));
    Ok(Running { supervisor, report, errors, limits })
}

/// Runs `command` from the file `input` to the new file `output`.
pub fn run(
    command: &[impl AsRef<OsStr>],
    input: Option<&Path>,
    output: &Path,
    limits: Limits,
    scratch: &Scratch,
) -> Result<Run> {
    let input = input.map_or(Ok(Stdio::null()), |path| files::open(path).map(Stdio::from))?;
    start(command, (input, replace(output)?.into()), Errors::Keep, limits, scratch)?.finish()
}

impl Running {
    /// `None` if it has not ended by then, and is stopped.
    pub fn finish_within(mut self, patience: Duration) -> Result<Option<Run>> {
        let start = Instant::now();
        while self.supervisor.try_wait()?.is_none() {
            if start.elapsed() > patience {
                replace(&self.report)?;
                return Ok(self.supervisor.wait().map(|_| None)?);
            }
            std::thread::sleep(patience / 100);
        }
        self.finish().map(Some)
    }

    pub fn finish(mut self) -> Result<Run> {
        self.supervisor.wait()?;
        let errors = self.errors.and_then(|reader| reader.join().ok()).transpose()?;
        let errors = errors.unwrap_or_default();
        let report = fs::read_to_string(&self.report).unwrap_or_default();
        let _ = fs::remove_file(&self.report);
        let numbers: Vec<u64> = report.split(' ').flat_map(str::parse).collect();
        let [status, wall, cpu, memory, output] = numbers[..] else {
            return Err(format!("the run was not supervised to its end. {}", errors.trim()).into());
        };
        let status = ExitStatus::from_raw(status as i32);
        let [time, cpu] = [wall.max(cpu), cpu].map(Duration::from_micros);
        let was_refused_memory =
            status.signal().is_some() && errors.contains("memory allocation of ");
        let end = if memory > self.limits.memory || was_refused_memory {
            End::TooMuchMemory
        } else if output > self.limits.output {
            End::TooMuchOutput
        } else if time > self.limits.time {
            End::TooSlow
        } else {
            End::Exited(status)
        };
        Ok(Run { end, usage: Usage { time, cpu, memory }, errors })
    }
}

impl Run {
    pub fn exit_code(&self) -> Option<i32> {
        let End::Exited(status) = self.end else { return None };
        status.code()
    }

    /// How a helper ended, and its last lines on standard error.
    pub fn blame(&self, name: &str) -> String {
        let lines: Vec<_> = self.errors.lines().collect();
        let last = lines[lines.len().saturating_sub(8)..].iter().map(|it| format!("\n{it:.200}"));
        format!("the {name} failed: {}{}", self.end, String::from_iter(last))
    }
}

impl std::fmt::Display for End {
    fn fmt(&self, text: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Exited(status) => status.fmt(text),
            Self::TooSlow => text.write_str("past the time limit"),
            Self::TooMuchMemory => text.write_str("past the memory limit"),
            Self::TooMuchOutput => text.write_str("far too much output"),
        }
    }
}

// Without blank lines and Rust's advice on backtraces.
fn tail(mut pipe: impl Read) -> io::Result<String> {
    let mut kept = Vec::new();
    while pipe.by_ref().take(MEGABYTE).read_to_end(&mut kept)? > 0 {
        kept.drain(..kept.len().saturating_sub(KEPT_ERROR_BYTES));
    }
    let kept = String::from_utf8_lossy(&kept);
    let lines = kept.lines().filter(|line| !line.is_empty() && !line.contains("RUST_BACKTRACE"));
    Ok(lines.flat_map(|line| [line, "\n"]).collect())
}
