//! Interactive problems, on the guessing game that `new.sh --interactive` starts from.

use crate::check::assert_verdict;
use crate::sandbox::{assert_has, signal, stderr, stdout, Sandbox};

const SOLUTION: &str = "problems/p/src/main.rs";
const INTERACTOR: &str = "problems/p/examples/p-interactor.rs";

fn game(flags: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.tool("new").args(["p", "--interactive"]).args(flags).assert().success();
    sandbox
}

/// Gives `file` this body of a `main`, which may call `read`, and checks the problem.
#[track_caller]
fn assert_judged(sandbox: &Sandbox, file: &str, body: &str, verdict: &str, detail: &str) {
    sandbox.write(file, format!("use shared::plain_input::read; fn main() {{ {body} }}"));
    let run = sandbox.tool("check").assert().code(i32::from(verdict != "AC"));
    assert_verdict(&stdout(&run), "p/template-1", verdict, detail);
}

#[test]
fn the_templates_pass_as_they_come_in_every_script() {
    let sandbox = game(&["--stress", "--time-limit", "200"]);
    assert!(!sandbox.root.join("problems/p/examples/p-brute.rs").exists());
    sandbox.tool("check").assert().success();
    sandbox.tool("sample").arg("p").write_stdin("5 2\n").assert().success();
    assert_has(&stderr(&sandbox.bundle("p", &[]).success()), "2 passed");
    let dialogue = stdout(&sandbox.tool("run").args(["p", "template-1"]).assert().success());
    assert!(dialogue.starts_with("< 1000\n> ? 500\n< higher\n") && dialogue.ends_with("> ! 618\n"));

    sandbox.edit(SOLUTION, "\"! {}\", low", "\"! {}\", low.min(2)");
    sandbox.bundle("p", &[]).failure().stdout("");
    assert_has(
        &stderr(&sandbox.tool("run").args(["p", "template-1"]).assert().code(1)),
        "the secret is 618",
    );
    let changes = sandbox.changes(|| {
        let report = stdout(&sandbox.tool("stress").arg("p").assert().code(1));
        assert_has(&report, "--- input\n3 3\n--- dialogue");
    });
    assert_eq!(changes, ["testdata/p/stress-1.in"]);
}

#[test]
fn the_side_that_fails_first_gives_the_verdict() {
    let sandbox = game(&["--time-limit", "200", "--memory-limit", "64"]);
    for (body, verdict, detail) in [
        (r#"read::<u32>(); println!("! 1")"#, "WA", "< 1000\n    > ! 1"),
        (r#"loop { read::<String>(); println!("? 1") }"#, "WA", "too many questions"),
        (r#"read::<u32>(); println!("what"); read::<u32>();"#, "WA", "the interactor rejects"),
        ("", "WA", "the input ends"),
        (r#"eprintln!("thinking"); panic!()"#, "RE", "thinking"),
        (r#"read::<u32>(); println!("! 618"); panic!("late")"#, "RE", "late"),
        (r#"read::<u32>(); println!("! 618\nmore")"#, "WA", "expected the end"),
        ("loop { std::hint::black_box(vec![1_u8; 1 << 20].leak()); }", "MLE", ""),
    ] {
        assert_judged(&sandbox, SOLUTION, body, verdict, detail);
    }
    sandbox.write(SOLUTION, "fn main() { println!(\"?\"); shared::plain_input::read::<u32>(); }");
    let lingers = "std::thread::sleep(std::time::Duration::from_millis(10));";
    let last_words = format!("println!(\"-1\"); {lingers} std::process::exit(1)");
    assert_judged(&sandbox, INTERACTOR, &last_words, "WA", "< -1");
    sandbox.write(SOLUTION, "fn main() { shared::plain_input::read::<u32>(); }");
    let misreads = "shared::input::Input::from_text(\"x\").read::<u32>();";
    assert_judged(&sandbox, INTERACTOR, misreads, "FAIL", "had printed nothing");
    sandbox.write(INTERACTOR, "fn main() {}");
    assert_judged(&sandbox, SOLUTION, r#"loop { println!("{:999}", 0) }"#, "OLE", "");
}

#[test]
fn the_interactor_is_called_as_testlib_does() {
    let sandbox = game(&["--time-limit", "200"]);
    sandbox.write(SOLUTION, "fn main() {}");
    let arguments = "let files: Vec<_> = std::env::args().skip(1).collect();";
    let show =
        "eprintln!(\"{:?}\", Vec::from_iter(files.iter().flat_map(std::fs::read_to_string)));";
    let rejects = format!("{arguments} {show} std::process::exit(2)");
    assert_judged(&sandbox, INTERACTOR, &rejects, "WA", r#"["1000 618\n", ""]"#);
    sandbox.write("testdata/p/template-1.out", "answer");
    assert_judged(&sandbox, INTERACTOR, &rejects, "WA", r#"["1000 618\n", "", "answer"]"#);
    assert_judged(&sandbox, INTERACTOR, "panic!(\"my fault\")", "FAIL", "my fault");

    let logs = format!("{arguments} std::fs::write(&files[1], \"log\").unwrap()");
    assert_judged(&sandbox, INTERACTOR, &logs, "AC", "");
    let checker = "problems/p/examples/p-checker.rs";
    assert_judged(&sandbox, checker, &rejects, "WA", r#"["1000 618\n", "log", "answer"]"#);
}

#[test]
fn a_missing_flush_ends_as_tle_with_a_hint_and_no_process_survives() {
    let sandbox = game(&["--time-limit", "1"]);
    let note = |name: &str| {
        let file = sandbox.root.join(name);
        format!("std::fs::write({file:?}, std::process::id().to_string()).unwrap();")
    };
    sandbox.edit(INTERACTOR, "    let case =", &format!("{} let case =", note("interactor")));
    let held = "let mut output = shared::output::Output::stdout(); output.line(\"? 1\");";
    let body = format!("{} read::<u32>(); {held} read::<String>();", note("solution"));
    assert_judged(&sandbox, SOLUTION, &body, "TLE", "flush");
    assert!(["solution", "interactor"].iter().all(|name| !signal("0", &sandbox.read(name))));

    assert_judged(&sandbox, SOLUTION, "loop { std::hint::black_box(()) }", "TLE", "time limit\n");
}

#[test]
fn a_flood_is_the_solutions_fault_however_slow_the_interactor() {
    let sandbox = game(&["--time-limit", "0.5"]);
    let slow = "for _ in std::io::stdin().lines() { std::thread::sleep(Duration::from_secs(1)) }";
    sandbox.write(INTERACTOR, format!("use std::time::Duration; fn main() {{ {slow} }}"));
    assert_judged(&sandbox, SOLUTION, r#"loop { println!("? 1") }"#, "TLE", "> ? 1");
    // The pipes hold all of this one, so the solution ends in time.
    assert_judged(&sandbox, SOLUTION, r#"print!("{}", "? 1\n".repeat(9000))"#, "OLE", "> ? 1");
}

#[test]
fn a_long_dialogue_is_timed_over_plain_pipes() {
    let sandbox = game(&["--time-limit", "200"]);
    // Each side notes which pipe it holds, so a relay between them shows as two pipes.
    let note = |stream: &str| {
        let (pipe, file) = (format!("/dev/{stream}"), sandbox.root.join(stream));
        let number =
            format!("std::os::unix::fs::MetadataExt::ino(&std::fs::metadata({pipe:?}).unwrap())");
        format!("std::fs::write({file:?}, {number}.to_string()).unwrap();")
    };
    let echo = "for line in std::io::stdin().lines() { println!(\"{}\", line.unwrap()) }";
    sandbox.write(INTERACTOR, format!("fn main() {{ {} {echo} }}", note("stdin")));
    let asks = |count| {
        format!("{} for n in 0..{count} {{ println!(\"{{n}}\"); read::<u32>(); }}", note("stdout"))
    };
    for (questions, is_plain) in [(20, false), (2000, true)] {
        assert_judged(&sandbox, SOLUTION, &asks(questions), "AC", "");
        assert!(
            cfg!(target_os = "macos")
                || (sandbox.read("stdin") == sandbox.read("stdout")) == is_plain
        );
    }
    assert_judged(&sandbox, SOLUTION, &(asks(2000) + "panic!()"), "RE", "> 1999\n    < 1999");

    let second_run_fails =
        format!("{} std::fs::create_dir({:?}).unwrap()", asks(2000), sandbox.root.join("ran"));
    assert_judged(&sandbox, SOLUTION, &second_run_fails, "RE", "that of a run before");
}
