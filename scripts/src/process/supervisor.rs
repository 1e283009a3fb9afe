//! The process that stands between the tool and a solution, for one run.
//!
//! A child's peak memory starts at its parent's, so the parent must be fresh and small. It also
//! outlives the tool: Ctrl-C doesn't reach its process group, and when the tool is gone, for
//! whatever reason, it ends all that it started. The solution gets its three standard streams.

use super::{system, USUAL_STACK};
use crate::basics::{files, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::fd::AsFd;
use std::os::unix::process::{parent_id, CommandExt};
use std::process::{Command, ExitCode};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

pub const FLAG: &str = "--supervise";
const TICK: Duration = Duration::from_millis(10);

/// Reports the wait status, wall and CPU microseconds, and the bytes of memory and of output.
/// The tool stops a run by making the report's file itself.
pub fn main(arguments: &[OsString]) -> Result<ExitCode> {
    let Some((numbers, [report, program, arguments @ ..])) = arguments.split_first_chunk() else {
        return Err("too few arguments".into());
    };
    let [tool, most_micros, most_memory, most_output, stack] =
        numbers.each_ref().map(|text| text.to_string_lossy().parse::<u64>().unwrap_or(0));
    let output = File::from(std::io::stdout().as_fd().try_clone_to_owned()?);
    let written = || output.metadata().map_or(0, |file| file.len());

    let mut command = Command::new(program);
    command.args(arguments).process_group(0);
    // Judges count the pages used. Reserving is capped too, but leaves room for large stacks.
    system::confine(&mut command, stack, 4 * most_memory + 8 * USUAL_STACK);
    let start = Instant::now();
    let child = files::at(program.as_ref(), command.spawn())?.id() as i32;

    let (ended, end) = channel();
    std::thread::spawn(move || ended.send((system::wait(child), start.elapsed())));
    let mut memory = 0;
    let (exit, elapsed) = loop {
        if let Ok(outcome) = end.recv_timeout(TICK) {
            break outcome;
        }
        memory = resident_bytes(child).unwrap_or(0).max(memory);
        let is_late = start.elapsed() > Duration::from_micros(most_micros);
        let is_unwanted = tool != parent_id().into() || fs::exists(report).unwrap_or(false);
        if is_late || is_unwanted || memory > most_memory || written() > most_output {
            system::kill(child);
        }
    };
    system::kill(-child);
    while system::has_children() {
        adopted().into_iter().for_each(system::kill);
    }
    let (status, cpu, peak) = exit?;
    let (wall, cpu, memory) = (elapsed.as_micros(), cpu.as_micros(), memory.max(peak));
    // With the tool gone, its folder may be gone too.
    let _ = fs::write(report, format!("{status} {wall} {cpu} {memory} {}", written()));
    Ok(ExitCode::SUCCESS)
}

// macOS may refuse the cap on reserving, so there only this watch holds a run to its memory.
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
// macOS has no `/proc`, so there they are not ended.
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
