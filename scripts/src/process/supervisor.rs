//! The process that stands between a script and a program, for one run.
//!
//! A child's peak memory starts at its parent's, so the parent must be fresh and small. It also
//! outlives the script: Ctrl-C doesn't reach its process group, and when the script is gone, for
//! whatever reason, it ends all that it started. The program inherits the supervisor's three
//! standard streams.

use super::limits::{Limits, USUAL_STACK};
use super::system;
use crate::basics::{files, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::fd::AsFd;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

/// As the first argument, it makes our own program a supervisor.
pub const FLAG: &str = "--supervise";
/// How often the supervisor looks at the program.
const TICK: Duration = Duration::from_millis(10);

/// What the supervisor reports of a run. Sizes are in bytes.
pub struct Measures {
    pub status: ExitStatus,
    pub wall: Duration,
    pub cpu: Duration,
    pub memory: u64,
    pub output: u64,
}

impl Measures {
    fn to_text(&self) -> String {
        let status = self.status.into_raw();
        let (wall, cpu) = (self.wall.as_micros(), self.cpu.as_micros());
        format!("{status} {wall} {cpu} {} {}", self.memory, self.output)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            status: ExitStatus::from_raw(words.next()?.parse().ok()?),
            wall: Duration::from_micros(words.next()?.parse().ok()?),
            cpu: Duration::from_micros(words.next()?.parse().ok()?),
            memory: words.next()?.parse().ok()?,
            output: words.next()?.parse().ok()?,
        })
    }
}

/// Starts a supervisor that leaves its `Measures` in the file `report`. The program and its
/// arguments are yet to be added.
pub fn command(limits: Limits, report: &Path) -> Result<Command> {
    let script_id = u64::from(std::process::id());
    let micros = limits.time.as_micros() as u64;
    let numbers = [script_id, micros, limits.memory, limits.output, limits.stack];
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(FLAG).args(numbers.map(|number| number.to_string())).arg(report);
    Ok(command)
}

/// A supervisor stops its program once it finds that the file for its report exists.
pub fn ask_to_stop(report: &Path) -> Result<()> {
    files::at(report, fs::write(report, ""))
}

/// The supervisor's `main`. It gets the arguments that `command` has put after the flag.
pub fn main(arguments: &[OsString]) -> Result<ExitCode> {
    let [script_id, micros, memory, output, stack, report, program, arguments @ ..] = arguments
    else {
        return Err("too few arguments".into());
    };
    let number = |text: &OsString| text.to_string_lossy().parse::<u64>();
    // The script has already put the remaining fields into our environment, so any will do here.
    let limits = Limits {
        time: Duration::from_micros(number(micros)?),
        memory: number(memory)?,
        output: number(output)?,
        stack: number(stack)?,
        ..Limits::HELPER
    };
    let script_id = number(script_id)?;
    let is_unwanted = || u64::from(parent_id()) != script_id || Path::new(report).exists();

    let mut command = Command::new(program);
    command.args(arguments);
    let measures = supervise(command, limits, is_unwanted)?;
    // With the script gone, its folder may be gone too.
    let _ = fs::write(report, measures.to_text());
    Ok(ExitCode::SUCCESS)
}

/// Runs the program, and kills it once it passes a limit or `is_unwanted`.
fn supervise(
    mut command: Command,
    limits: Limits,
    is_unwanted: impl Fn() -> bool,
) -> Result<Measures> {
    let output = File::from(std::io::stdout().as_fd().try_clone_to_owned()?);
    let output_size = || output.metadata().map_or(0, |file| file.len());

    // Judges count the pages that are used, and so does the loop below. Memory that is only
    // reserved gets a far looser cap: four times the limit, and eight threads with large stacks.
    let address_space = 4 * limits.memory + 8 * USUAL_STACK;
    system::confine(&mut command, limits.stack, address_space);
    let start = Instant::now();
    let spawned = command.process_group(0).spawn();
    let child = files::at(Path::new(command.get_program()), spawned)?.id() as i32;

    // A thread waits for the child, so that its end is timed at once and not at the next tick.
    let (sender, receiver) = channel();
    std::thread::spawn(move || sender.send((system::wait(child), start.elapsed())));
    let mut memory = 0;
    let (exit, wall) = loop {
        if let Ok(ending) = receiver.recv_timeout(TICK) {
            break ending;
        }
        memory = memory.max(resident_bytes(child).unwrap_or(0));
        let is_past_a_limit = start.elapsed() > limits.time
            || memory > limits.memory
            || output_size() > limits.output;
        if is_past_a_limit || is_unwanted() {
            system::kill(child);
        }
    };
    kill_descendants(child);
    let exit = exit?;
    let memory = memory.max(exit.peak_memory);
    Ok(Measures { status: exit.status, wall, cpu: exit.cpu, memory, output: output_size() })
}

/// Kills all that the child has started. A process that left the child's group becomes our own
/// child once its parent ends, and is found in `/proc`. macOS has no `/proc`, so there it lives on.
fn kill_descendants(child: i32) {
    system::kill_group(child);
    let our_id = u64::from(std::process::id());
    while system::has_children_after_reaping() {
        for name in files::names_in(Path::new("/proc")).unwrap_or_default() {
            if let Ok(process) = name.to_string_lossy().parse()
                && status_field(process, "PPid:") == Some(our_id)
            {
                system::kill(process);
            }
        }
    }
}

/// The memory that the process uses now. macOS may refuse the cap on reserved memory, so there only
/// this figure holds a run to its limit.
fn resident_bytes(process: i32) -> Option<u64> {
    let kilobytes = if cfg!(target_os = "linux") {
        status_field(process, "VmRSS:")?
    } else {
        let listing = Command::new("ps").args(["-o", "rss=", "-p", &process.to_string()]).output();
        String::from_utf8_lossy(&listing.ok()?.stdout).trim().parse().ok()?
    };
    Some(kilobytes * 1024)
}

/// A number from the process's `status` in Linux's `/proc`.
fn status_field(process: i32, name: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    value.split_whitespace().next()?.parse().ok()
}
