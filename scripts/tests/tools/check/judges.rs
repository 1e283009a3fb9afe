//! Every script builds the program that the problem's judge builds.

use super::{assert_verdict, UNHURRIED};
use crate::sandbox::{assert_has, stderr, stdout, Sandbox, OPT_LEVEL};
use std::fs;

const MAIN: &str = "problems/p/src/main.rs";

/// Checks a solution for the judge at `host` on a case whose answer is 3. Returns all that is said.
#[track_caller]
fn checked(sandbox: &Sandbox, host: &str, source: &str, passes: bool) -> String {
    sandbox.problem("p", &format!("{UNHURRIED}\nurl = 'https://{host}/1'"), source);
    sandbox.case("p", "one", "", "3\n");
    let run = sandbox.tool("check").assert().append_context("source", source.to_owned());
    let run = run.code(i32::from(!passes));
    stdout(&run) + &stderr(&run)
}

fn printing(value: &str) -> String {
    format!("fn main() {{\n    println!(\"{{}}\", {value});\n}}\n")
}

#[test]
fn what_is_newer_than_the_judges_compiler_fails() {
    let sandbox = Sandbox::new();
    let root = format!("#![allow(clippy::all, warnings)] {}", printing("9_u64.isqrt()"));
    checked(&sandbox, "atcoder.jp", &root, true);
    let report = checked(&sandbox, "cses.fi", &root, false);
    assert_verdict(&report, "p", "FAIL", "too new for the judge's rustc 1.75");
    assert_has(&report, "rustup toolchain install 1.75");
    assert_has(&report, "problems/p/src/main.rs:2:");
    assert_has(&stderr(&sandbox.bundle("p", &[]).failure().stdout("")), "rustc 1.75");

    sandbox.fake_command("clippy-driver", "exit 1");
    let toolchain = std::path::Path::new(env!("CARGO")).parent().unwrap().display();
    let path = format!("{}/fakes:{toolchain}:/usr/bin:/bin", sandbox.root.display());
    let unverified = sandbox.tool("check").env("PATH", &path).assert().success();
    assert_has(&stderr(&unverified), "the version was not checked");
    sandbox.problem(
        "p",
        &format!("{UNHURRIED}\nleetcode = true"),
        &adding("SUM.store(0, Relaxed)", "table::INFINITE.min(3) as i32"),
    );
    sandbox.tool("check").env("PATH", &path).assert().success();

    sandbox.own_snippet(
        "root.rs",
        "\npub fn of(n: u64) -> u64 { n.isqrt() } pub fn three() -> u8 { 3 }",
    );
    checked(&sandbox, "cses.fi", &printing("shared::root::three()"), true);
    let report =
        checked(&sandbox, "onlinejudge.u-aizu.ac.jp", &printing("shared::root::of(9)"), false);
    assert_has(&report, "shared/src/root.rs:2:");
}

#[test]
fn the_judges_own_compiler_decides_where_rustup_has_it() {
    let sandbox = Sandbox::new();
    let current = std::path::Path::new(env!("CARGO")).with_file_name("rustc");
    let install = |toolchain: &str, version: &str| {
        let script = format!("case $1 in -V|--version) exec echo rustc {version} '(0)';; esac");
        sandbox.fake_command("old", &format!("{script}; exec {current:?} --cfg old \"$@\""));
        let folder = sandbox.root.join(format!("rustup/toolchains/{toolchain}/bin"));
        fs::create_dir_all(&folder).unwrap();
        fs::rename(sandbox.root.join("fakes/old"), folder.join("rustc")).unwrap();
    };
    let last_line =
        || stderr(&sandbox.bundle("p", &[]).success()).lines().last().unwrap().to_owned();
    let newer = format!("#[cfg(old)] compile_error!(\"too old\"); {}", printing("3"));
    install("1.75-nightly", "1.75.0-nightly");
    install("stable", "1.750.0");
    checked(&sandbox, "cses.fi", &newer, true);
    assert_has(&last_line(), "approximate");
    assert_has(&last_line(), "rustup toolchain install 1.75 --profile minimal");

    install("linked", "1.75.0");
    let report = checked(&sandbox, "cses.fi", &newer, false);
    assert!(report.contains("too old") && report.contains("linked/bin/rustc"), "{report}");
    sandbox.bundle("p", &["--rustc", current.to_str().unwrap()]).success();
    checked(&sandbox, "open.kattis.com", &newer, true);
    // Clippy would refuse this.
    checked(&sandbox, "cses.fi", &printing("9_u64.isqrt()"), true);
    assert!(last_line().ends_with("bytes, checked in edition 2021"));
}

#[test]
fn a_solution_sees_its_judges_edition_and_variable() {
    let sandbox = Sandbox::new();
    // Before edition 2021, an array's `into_iter` gives references.
    let of_2018 = printing("*[3].into_iter().next().unwrap()");
    checked(&sandbox, "onlinejudge.u-aizu.ac.jp", &of_2018, true);
    checked(&sandbox, "open.kattis.com", &of_2018, false);
    for (host, name) in [("atcoder.jp", "ATCODER"), ("www.luogu.com.cn", "ONLINE_JUDGE")] {
        let source = printing(&format!("std::env::var({name:?}).map_or(0, |_| 3)"));
        checked(&sandbox, host, &source, true);
        assert_has(&checked(&sandbox, "cses.fi", &source, false), "got \"0\"");
    }
}

#[test]
fn a_solution_is_optimised_at_its_judges_level() {
    let sandbox = Sandbox::new();
    let current = std::path::Path::new(env!("CARGO")).with_file_name("rustc");
    sandbox.fake_command("telling", &format!("echo \"$@\" >>flags; exec {current:?} \"$@\""));
    for (host, level) in [("www.luogu.com.cn", 2), ("atcoder.jp", 3)] {
        checked(&sandbox, host, &printing("3"), true);
        sandbox.write("flags", "");
        let mut bundle = sandbox.tool("bundle");
        bundle.current_dir(&sandbox.root).env_remove(OPT_LEVEL);
        bundle.args(["p", "--rustc", "fakes/telling"]).assert().success();
        assert_has(&sandbox.read("flags"), &format!("-Copt-level={level}"));
    }
}

#[test]
fn a_program_that_decides_a_verdict_fails_at_its_own_overflow() {
    let sandbox = Sandbox::new();
    let sum = |kind| printing(&format!("vec![1_000_000_000_{kind}; 8].iter().sum::<{kind}>()"));
    sandbox.write("problems/p/examples/p-generator.rs", printing("1"));
    sandbox.write("problems/p/examples/p-brute.rs", sum("i32"));
    for solution in [sum("i32"), sum("i64")] {
        sandbox.problem("p", UNHURRIED, &solution);
        let message = stderr(&sandbox.tool("stress").args(["p", "--cases=2"]).assert().failure());
        assert!(
            message.contains("brute force failed") && message.contains("overflow"),
            "{message}"
        );
        assert!(!sandbox.root.join("testdata/p").exists());
    }
    for role in ["checker", "interactor"] {
        sandbox.write(format!("problems/p/examples/p-{role}.rs"), sum("i32"));
        let report = checked(&sandbox, "", "fn main() {}", false);
        assert_verdict(&report, "p/one", "FAIL", &format!("the {role} failed"));
        assert_has(&report, "overflow");
    }
}

#[test]
fn the_edition_and_the_flags_are_the_judges_in_every_script() {
    let sandbox = Sandbox::new();
    let chain = printing("if let Some(n) = Some(3) && n > 0 { n } else { 0 }");
    checked(&sandbox, "cses.fi", &chain, false);
    checked(&sandbox, "atcoder.jp", &chain, true);
    sandbox.tool("run").args(["p", "one"]).assert().success().stdout("3\n");
    sandbox.edit("problems/p/Cargo.toml", "atcoder.jp/1'", "cses.fi'\nedition = '2024'");
    sandbox.write(MAIN, printing("3"));
    assert_has(&stdout(&sandbox.tool("check").assert().failure()), "edition 2024 needs rustc 1.85");

    sandbox.own_snippet("place.rs", "pub const IS_ONLINE: bool = cfg!(ONLINE_JUDGE);");
    let flags = printing("3 * shared::place::IS_ONLINE as u8 + 6 * cfg!(atcoder) as u8");
    checked(&sandbox, "codeforces.com", &flags, true);
    sandbox.bundle("p", &[]).success();
    assert_has(&checked(&sandbox, "atcoder.jp", &flags, false), "got \"6\"");
    assert_has(&checked(&sandbox, "judge.example", &flags, false), "got \"0\"");
}

#[test]
fn code_under_a_cargo_feature_is_left_off() {
    let sandbox = Sandbox::new();
    let source = r#"#[cfg(feature = "local")] mod absent;
        #[cfg(feature = "local")] #[path = "../../debug.rs"] mod elsewhere;
        fn main() {
            #[cfg(feature = "local")] println!("{}", include_str!("main.rs"));
            println!("{}", if cfg!(feature = "local") { 0 } else { 3 })
        }"#;
    checked(&sandbox, "cses.fi", source, true);
    let features = "[features]\ndefault = ['local']\nlocal = []\n[dependencies]";
    sandbox.edit("problems/p/Cargo.toml", "[dependencies]", features);
    sandbox.bundle("p", &[]).success();
}

#[test]
fn code_under_a_cfg_that_holds_on_the_judge_is_checked_too() {
    let sandbox = Sandbox::new();
    for code in ["const _: &str = env!(\"HOME\");", "#[path = \"/dev/null\"] mod other;"] {
        let source = |cfg| format!("#[cfg({cfg})] {code} fn main() {{ println!(\"3\") }}");
        checked(&sandbox, "codeforces.com", &source("not(ONLINE_JUDGE)"), true);
        for cfg in ["not(ONLINE_JUDGE)", "any(test, all(unix, not(feature = \"local\")))"] {
            let report = checked(&sandbox, "cses.fi", &source(cfg), false);
            assert_has(&report, "would mean something else");
        }
    }
}

#[test]
fn errors_and_panics_name_their_own_files_and_lines() {
    let sandbox = Sandbox::new();
    sandbox
        .own_snippet("fuse.rs", "//! A.\nfn idle() {\n}\npub fn blow() -> u8 {\n    panic!()\n}");
    sandbox.write("problems/p/src/part.rs", "\n\npub fn blow() -> u8 { panic!() }");
    let before =
        "//! A.\nmod part;\n#[test]\nfn gone() {\n}\nmod inner { pub use shared::fuse; }\n";
    for (call, place) in [
        ("inner::fuse::blow()", "at shared/src/fuse.rs:5:5"),
        ("part::blow()", "at problems/p/src/part.rs:3:23"),
        ("None::<u8>.unwrap()", "at problems/p/src/main.rs:8:31"),
        ("missing", "--> problems/p/src/main.rs:8:20"),
    ] {
        assert_has(&checked(&sandbox, "", &(before.to_owned() + &printing(call)), false), place);
    }
}

#[test]
fn an_older_file_in_place_of_a_newer_one_is_built() {
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    sandbox.own_snippet("status.rs", "pub fn get() -> i32 { 0 }");
    let (checker, snippet) = ("problems/p/examples/p-checker.rs", "shared/src/status.rs");
    let is_empty = "std::fs::read(std::env::args().nth(2).unwrap()).unwrap().is_empty()";
    let verdict = format!("if {is_empty} {{ std::process::exit(shared::status::get()) }}");
    sandbox.write(checker, format!("fn main() {{ {verdict} }}"));
    checked(&sandbox, "", "fn main() {}", true);
    for (file, older, verdict) in [
        (snippet, "pub fn get() -> i32 { 1 }", "WA"),
        (checker, "fn main() {}", "AC"),
        (MAIN, "fn main() { panic!() }", "RE"),
    ] {
        sandbox.write(file, older);
        let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
        fs::File::open(sandbox.root.join(file)).unwrap().set_modified(long_ago).unwrap();
        assert_verdict(&stdout(&sandbox.tool("check").assert()), "p/one", verdict, "");
    }
}

#[test]
fn a_source_past_the_judges_size_fails_unless_the_problem_allows_it() {
    let sandbox = Sandbox::new();
    let long = format!("{}//{}", printing("3"), "x".repeat(128 << 10));
    assert_has(&checked(&sandbox, "open.kattis.com", &long, false), "limit of 131072");
    sandbox.edit("problems/p/Cargo.toml", "url =", "source-limit-bytes = 200000\nurl =");
    sandbox.tool("check").assert().success();
}

/// It adds its argument to a static, after the statement `first`.
fn adding(first: &str, read: &str) -> String {
    format!(
        "use std::sync::atomic::{{AtomicI32, Ordering::Relaxed}};
        static SUM: AtomicI32 = AtomicI32::new(0);
        struct Solution;
        impl Solution {{ pub fn add(n: i32) -> i32 {{ {first}; SUM.fetch_add(n, Relaxed) + n }} }}
        fn main() {{ println!(\"{{}}\", Solution::add(shared::{read})) }}"
    )
}

#[test]
fn leetcode_runs_all_cases_in_one_process() {
    let (sandbox, arguments) = (Sandbox::new(), "leetcode::Arguments::stdin().value(\"n\")");
    sandbox.problem("p", &format!("{UNHURRIED}\nleetcode = true"), &adding("", arguments));
    sandbox.case("p", "a", "1\n\n", "1");
    let check = |code| stdout(&sandbox.tool("check").assert().code(code));
    assert_verdict(&check(1), "p/in-one-process", "WA", "a passes only alone");
    sandbox.bundle("p", &[]).failure().stdout("");
    sandbox.write("problems/p/examples/p-generator.rs", printing("2"));
    sandbox.write("problems/p/examples/p-brute.rs", printing("2"));
    let stress =
        |code| stdout(&sandbox.tool("stress").args(["p", "--cases=2"]).assert().code(code));
    assert_has(&stress(1), "case 2 of seed 1 passes only alone");

    sandbox.case("p", "b", "5", "5");
    sandbox.write(MAIN, adding("assert_eq!(SUM.load(Relaxed), 0)", arguments));
    assert_verdict(&check(1), "p/in-one-process", "RE", "b passes only alone");
    for read in [arguments, "input::Input::stdin().read()", "plain_input::read()"] {
        sandbox.write(MAIN, adding("SUM.store(0, Relaxed)", read));
        assert_has(&check(0), "\n2 passed, 0 failed");
    }
    stress(0);
}

#[test]
fn a_pasted_reader_serves_each_case_of_one_process() {
    let sandbox = Sandbox::new();
    let source = adding("SUM.store(0, Relaxed)", "input::Input::stdin().read()");
    sandbox.problem("p", &format!("{UNHURRIED}\nleetcode = true"), &source.replace("shared::", ""));
    let mut paste = sandbox.tool("snippet");
    paste.args(["input", "--into"]).arg(sandbox.root.join(MAIN)).assert().success();
    sandbox.case("p", "a", "1\n", "1");
    sandbox.case("p", "b", "5", "5");
    sandbox.tool("check").assert().success();
}

#[test]
fn a_leetcode_main_may_not_give_each_case_new_thread_locals() {
    let sandbox = Sandbox::new();
    let source = "struct Solution; thread_local!(static N: std::cell::Cell<u8> = 0.into());
        impl Solution { fn next() -> u8 { N.with(|n| n.replace(1)) } }
        fn main() { println!(\"{}\", std::thread::spawn(Solution::next).join().unwrap()) }";
    sandbox.problem("p", "leetcode = true", source);
    sandbox.case("p", "a", "", "0");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_has(&report, "reset a static through `spawn`");
}

#[test]
fn a_leetcode_solution_with_no_main_is_told_what_it_needs() {
    let sandbox = Sandbox::new();
    for rules in ["leetcode = true", ""] {
        sandbox.problem("p", rules, "impl Solution { pub fn one() -> i32 { 1 } }");
        let report = stdout(&sandbox.tool("check").assert().code(1).stderr(""));
        assert_verdict(&report, "p", "FAIL", "needs a `fn main` that reads a case");
    }
}
