//! The system calls that std lacks, for 64-bit Linux and macOS. All `unsafe` code is here.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::time::Duration;

const MACOS: bool = cfg!(target_os = "macos");
const RLIMIT_STACK: i32 = 3;
const RLIMIT_CORE: i32 = 4;
const RLIMIT_AS: i32 = if MACOS { 5 } else { 9 };
const MAX_RESIDENT_UNIT: u64 = if MACOS { 1 } else { 1024 };
/// SIGHUP, SIGINT and SIGTERM.
const INTERRUPTS: [i32; 3] = [1, 2, 15];
const SIGKILL: i32 = 9;
const ESRCH: i32 = 3;
const LOCK_EX: i32 = 2;
const WNOHANG: i32 = 1;

/// A bit for each signal that is held back.
static HELD: AtomicI32 = AtomicI32::new(0);

#[repr(C)]
#[derive(Default)]
struct ResourceLimit {
    soft: u64,
    hard: u64,
}

#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    // User and system time, each as seconds and microseconds. Only 32 bits of the latter count.
    times: [[u64; 2]; 2],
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
        for (resource, most) in
            [(RLIMIT_STACK, stack), (RLIMIT_AS, address_space), (RLIMIT_CORE, 0)]
        {
            let mut limit = ResourceLimit::default();
            getrlimit(resource, &mut limit);
            setrlimit(resource, &ResourceLimit { soft: most.min(limit.hard), ..limit });
        }
        Ok(())
    };
    // SAFETY: between fork and exec, the closure neither allocates nor takes a lock.
    unsafe { command.pre_exec(set_limits) };
}

/// Gives the wait status, the CPU time and the peak bytes of memory.
pub fn wait(child: i32) -> io::Result<(i32, Duration, u64)> {
    let (mut status, mut usage) = (0, ResourceUsage::default());
    if wait4(child, &mut status, 0, &mut usage) < 0 {
        return Err(io::Error::last_os_error());
    }
    let times = usage.times.map(|[seconds, micros]| Duration::new(seconds, micros as u32 * 1000));
    Ok((status, times.iter().sum(), usage.max_resident * MAX_RESIDENT_UNIT))
}

/// Reaps a child that has ended, if there is one, and says whether any may be left.
pub fn has_children() -> bool {
    wait4(-1, &mut 0, WNOHANG, &mut ResourceUsage::default()) >= 0
}

/// Kills a process, or for a negative number that process group.
pub fn kill(process: i32) {
    send_signal(process, SIGKILL);
}

pub fn exists(process: i32) -> bool {
    send_signal(process, 0) == 0 || io::Error::last_os_error().raw_os_error() != Some(ESRCH)
}

/// Waits until no other process has locked the file. The lock ends when the file is closed.
pub fn lock(file: &std::fs::File) {
    flock(file.as_raw_fd(), LOCK_EX);
}

/// Holds Ctrl-C and related signals back until `work` is done. For one thread at a time.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    extern "C" fn hold(signal: i32) {
        HELD.fetch_or(1 << signal, Ordering::SeqCst);
    }
    // SAFETY: each handler is `hold`, which only sets a bit, or the one that it replaced.
    let set = |number, handler| unsafe { signal(number, handler) };
    let before = INTERRUPTS.map(|number| (number, set(number, hold as *const () as usize)));
    let outcome = work();
    before.into_iter().for_each(|(number, handler)| _ = set(number, handler));
    let (held, us) = (HELD.swap(0, Ordering::SeqCst), std::process::id() as i32);
    INTERRUPTS.iter().filter(|&it| held >> it & 1 == 1).for_each(|&it| _ = send_signal(us, it));
    outcome
}

/// Does `work`. If Ctrl-C ends the program before that is done, it first calls `last_words`.
pub fn with_last_words<T>(last_words: impl FnOnce() + Send, work: impl FnOnce() -> T) -> T {
    let (working, end) = channel::<()>();
    let watch = move || {
        while end.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
            if HELD.load(Ordering::SeqCst) != 0 {
                return last_words();
            }
        }
    };
    std::thread::scope(|threads| {
        let _working = (working, threads.spawn(|| uninterrupted(watch)));
        work()
    })
}
