//! Watches code that panics, prints or ends the process. For the last two, the test runs again in
//! a process of its own, and there performs only the action asked for.

use std::cell::Cell;
use std::panic::{catch_unwind, set_hook, take_hook, AssertUnwindSafe};
use std::path::Path;
use std::process::Command;
use std::{env, fs, sync::Once};

const CHOSEN: &str = "SNIPPET_TEST_ACTION";
const START: &str = "--- the action starts\n";

thread_local!(static ACTIONS: Cell<u32> = const { Cell::new(0) });

#[track_caller]
pub fn assert_panics<T>(cause: &str, action: impl FnOnce() -> T) {
    assert!(unless_panicking(cause, action).is_none(), "it did not panic");
}

/// The result, or `None` after a panic that names `cause`. That panic is not printed, as a
/// backtrace for each would be slow.
#[track_caller]
pub fn unless_panicking<T>(cause: &str, action: impl FnOnce() -> T) -> Option<T> {
    thread_local!(static IS_EXPECTED: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = take_hook();
        set_hook(Box::new(move |panic| {
            if !IS_EXPECTED.with(Cell::get) {
                report(panic);
            }
        }));
    });
    IS_EXPECTED.with(|flag| flag.set(true));
    let result = catch_unwind(AssertUnwindSafe(action));
    IS_EXPECTED.with(|flag| flag.set(false));
    let panic = match result {
        Ok(result) => return Some(result),
        Err(panic) => panic,
    };
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap();
    assert!(message.contains(cause), "{message}");
    None
}

#[track_caller]
pub fn assert_prints<T>(output: &str, action: impl FnOnce() -> T) {
    assert_ends(["", "", ""], (0, output, ""), action);
}

#[track_caller]
pub fn assert_refuses<T>(line: &str, action: impl FnOnce() -> T) {
    assert_ends(["", "", ""], (1, "", &format!("{line}\n")), action);
}

#[cfg(target_os = "linux")]
#[track_caller]
pub fn assert_peak_megabytes(most: u64, action: impl FnOnce()) {
    assert_prints("", || {
        action();
        let status = fs::read("/proc/self/status").unwrap();
        let status = String::from_utf8_lossy(&status);
        let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        assert!(peak.parse::<u64>().unwrap() <= most << 10, "{peak} kB");
    });
}

/// The first three arguments name `files`, and the first is also standard input.
/// `end` is the status, the output and standard error.
#[track_caller]
pub fn assert_ends<T>(files: [&str; 3], end: (i32, &str, &str), action: impl FnOnce() -> T) {
    let number = ACTIONS.with(|count| count.replace(count.get() + 1)).to_string();
    match env::var(CHOSEN) {
        Ok(chosen) if chosen == number => {
            print!("{START}");
            action();
            std::process::exit(0);
        }
        Ok(_) => return,
        Err(_) => {}
    }
    let test = std::thread::current().name().unwrap().to_owned();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test.replace("::", "-"));
    fs::create_dir_all(&folder).unwrap();
    // The harness takes these for the names of tests, and finds none.
    let names = ["first-file", "second-file", "third-file"];
    names.iter().zip(files).for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    let mut child = Command::new(env::current_exe().unwrap());
    child.args(names).args([&test, "--exact", "--nocapture"]).env(CHOSEN, number);
    child.stdin(fs::File::open(folder.join(names[0])).unwrap());
    let run = child.current_dir(&folder).output().unwrap();
    fs::remove_dir_all(folder).unwrap();
    let [output, errors] = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let output = output.split_once(START).expect("the action never started").1;
    assert_eq!((run.status.code(), output, &*errors), (Some(end.0), end.1, end.2));
}
