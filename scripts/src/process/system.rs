//! The system calls that std lacks, for 64-bit Linux and macOS.
#![allow(unsafe_code, reason = "this is the one module that calls the system")]

use crate::basics::{files, Result};
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::time::Duration;

const IS_MACOS: bool = cfg!(target_os = "macos");
const RLIMIT_STACK: i32 = 3;
const RLIMIT_CORE: i32 = 4;
const RLIMIT_AS: i32 = if IS_MACOS { 5 } else { 9 };
const BYTES_PER_RESIDENT_UNIT: u64 = if IS_MACOS { 1 } else { 1024 };
const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
const SIGKILL: i32 = 9;
const SIGTERM: i32 = 15;
const ESRCH: i32 = 3;
const LOCK_EX: i32 = 2;
const WNOHANG: i32 = 1;
const ANY_CHILD: i32 = -1;

const INTERRUPTS: [i32; 3] = [SIGHUP, SIGINT, SIGTERM];
/// A bit for each signal that `uninterrupted` is holding back.
static HELD_SIGNALS: AtomicI32 = AtomicI32::new(0);

/// C's `struct rlimit`.
#[repr(C)]
#[derive(Default)]
struct ResourceLimit {
    soft: u64,
    hard: u64,
}

/// C's `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: u64,
    /// On macOS only the low 32 bits count, and the rest is padding.
    micros: u64,
}

impl Time {
    fn duration(&self) -> Duration {
        Duration::new(self.seconds, self.micros as u32 * 1000)
    }
}

/// C's `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    user_time: Time,
    system_time: Time,
    max_resident: u64,
    others: [u64; 13],
}

// SAFETY: the signatures are libc's, and a reference is a valid pointer for the whole call.
unsafe extern "C" {
    safe fn getrlimit(resource: i32, limit: &mut ResourceLimit) -> i32;
    safe fn setrlimit(resource: i32, limit: &ResourceLimit) -> i32;
    safe fn wait4(process: i32, status: &mut i32, options: i32, usage: &mut ResourceUsage) -> i32;
    safe fn flock(file: i32, operation: i32) -> i32;
    #[link_name = "kill"]
    safe fn send_signal(process: i32, signal: i32) -> i32;
    fn signal(signal: i32, handler: usize) -> usize;
    #[cfg(target_os = "linux")]
    fn prctl(option: i32, ...) -> i32;
}

/// Sets the child's limits. On Linux it also dies with us, and its orphans become our children.
pub fn confine(command: &mut Command, stack: u64, address_space: u64) {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_PDEATHSIG: i32 = 1;
        const PR_SET_CHILD_SUBREAPER: i32 = 36;
        // SAFETY: both options take one integer, and the closure makes only a system call.
        unsafe {
            prctl(PR_SET_CHILD_SUBREAPER, 1_u64);
            command.pre_exec(|| {
                prctl(PR_SET_PDEATHSIG, SIGKILL as u64);
                Ok(())
            });
        }
    }
    let set_limits = move || {
        set_soft_limit(RLIMIT_STACK, stack);
        set_soft_limit(RLIMIT_AS, address_space);
        set_soft_limit(RLIMIT_CORE, 0);
        Ok(())
    };
    // SAFETY: between fork and exec, the closure neither allocates nor takes a lock.
    unsafe { command.pre_exec(set_limits) };
}

fn set_soft_limit(resource: i32, wanted: u64) {
    let mut limit = ResourceLimit::default();
    getrlimit(resource, &mut limit);
    limit.soft = wanted.min(limit.hard);
    setrlimit(resource, &limit);
}

/// How a child ended, and what it used.
pub struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// In bytes.
    pub peak_memory: u64,
}

pub fn wait(child: i32) -> io::Result<Exit> {
    let mut status = 0;
    let mut usage = ResourceUsage::default();
    if wait4(child, &mut status, 0, &mut usage) < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(Exit {
        status: ExitStatus::from_raw(status),
        cpu: usage.user_time.duration() + usage.system_time.duration(),
        peak_memory: usage.max_resident * BYTES_PER_RESIDENT_UNIT,
    })
}

/// Reaps a child that has ended, if there is one, and says whether any may be left.
pub fn has_children_after_reaping() -> bool {
    wait4(ANY_CHILD, &mut 0, WNOHANG, &mut ResourceUsage::default()) >= 0
}

pub fn kill(process: i32) {
    send_signal(process, SIGKILL);
}

/// Kills every process in the group that `leader` started.
pub fn kill_group(leader: i32) {
    send_signal(-leader, SIGKILL);
}

pub fn exists(process: i32) -> bool {
    // Signal 0 only asks. Any error but "no such process" is about a process that exists.
    send_signal(process, 0) == 0 || io::Error::last_os_error().raw_os_error() != Some(ESRCH)
}

/// Waits until nobody else holds the lock `path`, and holds it until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    files::create_folder(path.parent().unwrap_or(path))?;
    let file = files::at(path, File::create(path))?;
    flock(file.as_raw_fd(), LOCK_EX);
    Ok(file)
}

/// Holds Ctrl-C and related signals back until `work` is done. For one thread at a time.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    extern "C" fn hold(number: i32) {
        HELD_SIGNALS.fetch_or(1 << number, Ordering::SeqCst);
    }
    let mut replaced = Vec::new();
    for number in INTERRUPTS {
        // SAFETY: `hold` only sets a bit, which a signal's handler may do.
        let old_handler = unsafe { signal(number, hold as *const () as usize) };
        replaced.push((number, old_handler));
    }
    let outcome = work();
    for (number, old_handler) in replaced {
        // SAFETY: this is the handler that the signal had before.
        unsafe { signal(number, old_handler) };
    }
    let held = HELD_SIGNALS.swap(0, Ordering::SeqCst);
    for number in INTERRUPTS {
        if held & (1 << number) != 0 {
            send_signal(std::process::id() as i32, number);
        }
    }
    outcome
}

/// Does `work`. If Ctrl-C ends the program before that is done, it first calls `last_words`.
pub fn with_last_words<T>(last_words: impl FnOnce() + Send, work: impl FnOnce() -> T) -> T {
    // Nothing is ever sent. The receiver learns that the work is over when the sender is dropped.
    let (sender, receiver) = channel::<()>();
    let watch = move || {
        while receiver.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
            if HELD_SIGNALS.load(Ordering::SeqCst) != 0 {
                last_words();
                return;
            }
        }
    };
    std::thread::scope(|threads| {
        // Once `watch` returns, `uninterrupted` sends the held signal again, which ends the
        // program.
        threads.spawn(|| uninterrupted(watch));
        let outcome = work();
        drop(sender);
        outcome
    })
}
