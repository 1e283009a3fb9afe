//! Starts a program under a supervisor, and tells how it ended.

use super::limits::{Limits, MEGABYTE};
use super::scratch::{replace, Scratch};
use super::supervisor::{self, Measures};
use crate::basics::{files, threads, Result};
use std::ffi::OsStr;
use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fmt, fs};

const KEPT_ERROR_BYTES: usize = 1 << 16;

/// A program's standard streams.
pub struct Streams {
    pub input: Stdio,
    pub output: Stdio,
    pub errors: Errors,
}

/// What becomes of standard error.
#[derive(Clone, Copy, PartialEq)]
pub enum Errors {
    /// Its end goes into the `Run`.
    Keep,
    /// It goes to our own standard error.
    PassOn,
}

/// A program that has been started.
pub struct Running {
    supervisor: Child,
    /// The file in which the supervisor leaves its measures.
    report: PathBuf,
    error_reader: Option<JoinHandle<io::Result<String>>>,
    limits: Limits,
}

/// A program that has ended.
#[derive(Debug)]
pub struct Run {
    pub end: End,
    pub usage: Usage,
    /// The end of standard error, if it was kept.
    pub errors: String,
}

/// How a program ended: by itself, or at a limit.
#[derive(Clone, Copy, Debug)]
pub enum End {
    Exited(ExitStatus),
    TooSlow,
    TooMuchMemory,
    TooMuchOutput,
}

/// The time and the memory that a program took.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// The larger of wall time and `cpu`.
    pub time: Duration,
    pub cpu: Duration,
    /// The peak, in bytes.
    pub memory: u64,
}

/// Starts `command`, which is a program and its arguments.
pub fn start(
    command: &[impl AsRef<OsStr>],
    streams: Streams,
    limits: Limits,
    scratch: &Scratch,
) -> Result<Running> {
    let report = scratch.unique_path();
    let mut supervisor = supervisor::command(limits, &report)?;
    supervisor.args(command).process_group(0).stdin(streams.input).stdout(streams.output);
    if let Some(variable) = limits.variable {
        supervisor.env(variable.name, variable.value);
    }
    if streams.errors == Errors::Keep {
        supervisor.stderr(Stdio::piped());
        supervisor.env("RUST_BACKTRACE", if limits.prints_backtrace { "1" } else { "0" });
    }
    let mut supervisor = supervisor.spawn()?;
    let error_reader = supervisor.stderr.take().map(|pipe| thread::spawn(|| read_end_of(pipe)));
    Ok(Running { supervisor, report, error_reader, limits })
}

/// Runs `command` from the file `input`, or from an empty input, to the new file `output`.
pub fn run(
    command: &[impl AsRef<OsStr>],
    input: Option<&Path>,
    output: &Path,
    limits: Limits,
    scratch: &Scratch,
) -> Result<Run> {
    let input = match input {
        Some(path) => files::open(path)?.into(),
        None => Stdio::null(),
    };
    let streams = Streams { input, output: replace(output)?.into(), errors: Errors::Keep };
    start(command, streams, limits, scratch)?.finish()
}

impl Running {
    /// Waits for the program to end.
    pub fn finish(mut self) -> Result<Run> {
        self.supervisor.wait()?;
        let errors = match self.error_reader {
            Some(reader) => threads::result_of(reader.join())?,
            None => String::new(),
        };
        let report = fs::read_to_string(&self.report).unwrap_or_default();
        let _ = fs::remove_file(&self.report);
        let Some(measures) = Measures::parse(&report) else {
            return Err(format!("the run was not supervised to its end. {}", errors.trim()).into());
        };
        let time = measures.wall.max(measures.cpu);
        let usage = Usage { time, cpu: measures.cpu, memory: measures.memory };

        // Rust aborts with these words where the system refuses it memory.
        let was_refused_memory =
            measures.status.signal().is_some() && errors.contains("memory allocation of ");
        let end = if usage.memory > self.limits.memory || was_refused_memory {
            End::TooMuchMemory
        } else if measures.output > self.limits.output {
            End::TooMuchOutput
        } else if usage.time > self.limits.time {
            End::TooSlow
        } else {
            End::Exited(measures.status)
        };
        Ok(Run { end, usage, errors })
    }

    /// Waits no longer than `patience`. A program that has not ended by then is stopped, and has
    /// no `Run`.
    pub fn finish_within(mut self, patience: Duration) -> Result<Option<Run>> {
        let start = Instant::now();
        while self.supervisor.try_wait()?.is_none() {
            if start.elapsed() > patience {
                supervisor::ask_to_stop(&self.report)?;
                self.supervisor.wait()?;
                return Ok(None);
            }
            thread::sleep(patience / 100);
        }
        self.finish().map(Some)
    }
}

impl Run {
    /// `None` if a signal or a limit ended it.
    pub fn exit_code(&self) -> Option<i32> {
        match self.end {
            End::Exited(status) => status.code(),
            _ => None,
        }
    }

    pub fn has_succeeded(&self) -> bool {
        self.exit_code() == Some(0)
    }
}

impl fmt::Display for End {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exited(status) => status.fmt(text),
            Self::TooSlow => text.write_str("past the time limit"),
            Self::TooMuchMemory => text.write_str("past the memory limit"),
            Self::TooMuchOutput => text.write_str("far too much output"),
        }
    }
}

/// Reads all of a pipe, and gives its last lines, without blank ones and Rust's advice on
/// backtraces.
fn read_end_of(mut pipe: impl Read) -> io::Result<String> {
    let mut kept = Vec::new();
    while pipe.by_ref().take(MEGABYTE).read_to_end(&mut kept)? > 0 {
        kept.drain(..kept.len().saturating_sub(KEPT_ERROR_BYTES));
    }
    let mut text = String::new();
    for line in String::from_utf8_lossy(&kept).lines() {
        if !line.is_empty() && !line.contains("RUST_BACKTRACE") {
            text += line;
            text.push('\n');
        }
    }
    Ok(text)
}
