//! Limits, and what is left running afterwards.

use super::{assert_verdicts, entry, ACTOR, UNHURRIED};
use crate::sandbox::{signal, stdout, tree, wait_until, Sandbox};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

#[test]
fn memory_and_output_are_limited_and_pipes_never_fill() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", &format!("{UNHURRIED}\nmemory-limit-mb = 64"), ACTOR);
    let large = "1234567\n".repeat(4 << 20);
    let rows = [
        ("a-large", &*format!("echo\n{large}"), &*large, "AC", ""),
        ("b-small", "echo\n", "", "AC", ""),
        ("unread", &format!("ignore\n{large}"), "", "AC", ""),
        ("logs", "log 8\n", "", "AC", ""),
        ("within", "hold 40\n", "", "AC", ""),
        ("untouched", "reserve 200\n", "", "AC", ""),
        ("past", "hold 70\n", "", "MLE", "memory limit"),
        ("at-once", "hold 100000000\n", "", "MLE", ""),
        ("hoard", "hoard\n", "", "MLE", ""),
        ("flood", "flood\n", "", "OLE", "too much output"),
    ];
    let report = assert_verdicts(&sandbox, "p", &rows);
    let megabytes =
        |name| -> f64 { entry(&report, name).split_whitespace().nth(4).unwrap().parse().unwrap() };
    // The runner has just held 64 MB to compare the large case.
    assert!(megabytes("p/b-small") < 16.0, "{report}");
    assert!((40.0..56.0).contains(&megabytes("p/within")), "{report}");
    assert_eq!(tree(&sandbox.target().join("scratch")).len(), 1);

    sandbox.problem("deep", &format!("{UNHURRIED}\nmemory-limit-mb = 512"), ACTOR);
    // macOS grants no more than 64 MB.
    let fits = if cfg!(target_os = "macos") { "recurse 60\n" } else { "recurse 250\n" };
    let rows = [("fits", fits, "", "AC", ""), ("past", "recurse 300\n", "", "RE", "stack")];
    assert_verdicts(&sandbox, "deep", &rows);

    let free = format!("{UNHURRIED}\nmemory-limit-mb = 350\nurl = 'https://judge.yosupo.jp/'");
    sandbox.problem("deep", &free, ACTOR);
    let rows = [("fits", "recurse 300\n", "", "AC", ""), ("past", "recurse 999\n", "", "MLE", "")];
    if cfg!(target_os = "linux") {
        assert_verdicts(&sandbox, "deep", &rows);
    }
}

/// The actor's own process and its children, once it has written them all down.
fn started(sandbox: &Sandbox, file: &str) -> Option<Vec<String>> {
    let text = std::fs::read_to_string(sandbox.root.join(file)).ok()?;
    Some(text.strip_prefix('[')?.strip_suffix(']')?.split(", ").map(str::to_owned).collect())
}

fn have_ended(processes: &[String]) -> bool {
    !processes.iter().any(|process| signal("0", process))
}

#[test]
fn the_time_limit_ends_a_solution_and_its_children() {
    let sandbox = Sandbox::new();
    let noting = |action: &str| format!("{action} {}\n", sandbox.root.join(action).display());
    sandbox.problem("p", "time-limit-seconds = 1.5", ACTOR);
    let rows = [
        ("spin", "spin\n", "", "TLE", "time limit"),
        ("complain", "complain\n", "", "TLE", "again and again"),
        ("chatter", "chatter\n", "", "OLE", "too much output"),
        ("linger", &noting("linger"), "", "TLE", ""),
    ];
    assert_verdicts(&sandbox, "p", &rows);
    assert!(have_ended(&started(&sandbox, "linger").unwrap()));

    sandbox.problem("parent", UNHURRIED, ACTOR);
    assert_verdicts(&sandbox, "parent", &[("leave", &noting("leave"), "", "AC", "")]);
    assert!(have_ended(&started(&sandbox, "leave").unwrap()));
}

#[test]
fn a_long_output_is_no_flood_where_a_checker_judges() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "time-limit-seconds = 0.5", ACTOR);
    sandbox.write("problems/p/examples/p-checker.rs", "fn main() {}");
    sandbox.write("testdata/p/unanswered.in", "stall\n");
    sandbox.case("p", "answered", "stall\n", "short\n");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert!(report.contains("\nfailed: p/answered TLE, p/unanswered TLE\n"), "{report}");
}

#[test]
fn an_interrupted_check_leaves_no_process() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "time-limit-seconds = 600", ACTOR);
    for name in ["INT", "KILL"] {
        sandbox.case("p", "linger", &format!("linger {}\n", sandbox.root.join(name).display()), "");
        let mut check =
            sandbox.launcher().arg("check").stdout(Stdio::null()).process_group(0).spawn().unwrap();
        wait_until(|| started(&sandbox, name).is_some());
        let processes = started(&sandbox, name).unwrap();
        assert!(processes.iter().all(|process| signal("0", process)));

        // A terminal signals the whole group. Tests run as a background job ignore SIGINT.
        let group = format!("-{}", check.id());
        assert!(signal(name, &group));
        signal("TERM", &group);
        assert!(!check.wait().unwrap().success());
        wait_until(|| have_ended(&processes));
    }
    let scratch = sandbox.target().join("scratch");
    assert_eq!(scratch.read_dir().unwrap().count(), 1, "each run clears what the last one left");
    sandbox.case("p", "linger", "echo\n", "");
    sandbox.tool("check").assert().success();
    assert_eq!(tree(&scratch).len(), 1);
}
