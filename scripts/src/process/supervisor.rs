//! The process that stands between the tool and a solution, for one run.
//!
//! A child's peak memory starts at its parent's, so the parent must be fresh and small. It also
//! outlives the tool: Ctrl-C doesn't reach its process group, and when its standard input closes,
//! for whatever reason, it ends all that it started.

use super::{system, Limits, MEGABYTE, OUTPUT_LIMIT};
use crate::basics::{files, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::time::{Duration, Instant};

pub const FLAG: &str = "--supervise";
const STACK: u64 = 256 * MEGABYTE;
const TICK: Duration = Duration::from_millis(10);

/// Prints the wait status, the microseconds and the peak bytes.
pub fn main(arguments: &[OsString]) -> Result<ExitCode> {
    let [microseconds, bytes, input, output, program, arguments @ ..] = arguments else {
        return Err("too few arguments".into());
    };
    let number = |text: &OsString| text.to_string_lossy().parse::<u64>();
    let limits =
        Limits { time: Duration::from_micros(number(microseconds)?), memory: number(bytes)? };
    let (input, output_path) = (Path::new(input), Path::new(output));
    let output = files::at(output_path, File::create(output_path))?;

    let mut command = Command::new(program);
    command.args(arguments).process_group(0);
    command.stdin(files::at(input, File::open(input))?).stdout(output.try_clone()?);
    // Judges count the pages used. Reserving is capped too, but leaves room for large stacks.
    system::confine(&mut command, STACK, 4 * limits.memory + 8 * STACK);
    let start = Instant::now();
    let child = files::at(program.as_ref(), command.spawn())?.id() as i32;

    let (ended, events) = channel();
    let abandoned = ended.clone();
    std::thread::spawn(move || ended.send(Some((system::wait(child), start.elapsed()))));
    std::thread::spawn(move || {
        let _ = std::io::stdin().read_line(&mut String::new());
        abandoned.send(None)
    });
    let mut memory = 0;
    let (exit, elapsed) = loop {
        let must_end = match events.recv_timeout(TICK) {
            Ok(Some(outcome)) => break outcome,
            Ok(None) | Err(RecvTimeoutError::Disconnected) => {
                let _ = fs::remove_file(output_path);
                true
            }
            Err(RecvTimeoutError::Timeout) => {
                memory = resident_bytes(child).unwrap_or(0).max(memory);
                let floods = output.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT);
                start.elapsed() > limits.time || memory > limits.memory || floods
            }
        };
        if must_end {
            system::kill(child);
        }
    };
    system::kill(-child);
    while system::has_children() {
        adopted().into_iter().for_each(system::kill);
    }
    let exit = exit?;
    let (time, memory) = (elapsed.max(exit.usage.time), memory.max(exit.usage.memory));
    println!("{} {} {memory}", exit.status, time.as_micros());
    Ok(ExitCode::SUCCESS)
}

fn resident_bytes(process: i32) -> Option<u64> {
    let kilobytes = if cfg!(target_os = "linux") {
        status_field(process, "VmRSS:")?
    } else {
        let listed = Command::new("ps").args(["-o", "rss=", "-p", &process.to_string()]).output();
        String::from_utf8(listed.ok()?.stdout).ok()?.trim().parse().ok()?
    };
    Some(kilobytes * 1024)
}

// Descendants that left the solution's process group, and fell to us when their parent ended.
fn adopted() -> Vec<i32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let us = Some(u64::from(std::process::id()));
    processes.filter(|&process| status_field(process, "PPid:") == us).collect()
}

fn status_field(process: i32, name: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    value.split_whitespace().next()?.parse().ok()
}
