//! Finding problems and cases, and starting through the scripts.

use super::{assert_verdict, ACTOR, UNHURRIED};
use crate::sandbox::{assert_has, project, stderr, stdout, Sandbox, OPT_LEVEL, PATIENCE};
use assert_cmd::Command;
use std::fs;

const PRINTS_ONE: &str = "fn main() { println!(\"1\"); }";

#[test]
fn cases_are_found_under_other_runners_names_and_in_natural_order() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, PRINTS_ONE);
    for name in ["sample-10", "sample-2", "1.5", "secret/01"] {
        sandbox.case("p", name, "", "1\n");
    }
    sandbox.write("testdata/p/kattis.in", "");
    sandbox.write("testdata/p/kattis.ans", "1\n");
    // What `oj download` saves by default.
    sandbox.case("p", "test/sample-1", "", "1\n");
    // Library Checker's.
    sandbox.write("testdata/p/in/a.b.in", "");
    sandbox.write("testdata/p/out/a.b.out", "1\n");
    sandbox.write("testdata/p/._sample-2.in", "");
    sandbox.write("testdata/p/notes.txt", "");
    let report = stdout(&sandbox.tool("check").arg("problems/p/").assert().success());
    let names: Vec<_> = report.lines().map(|line| line.split(' ').next().unwrap()).collect();
    let cases = ["1.5", "in/a.b", "kattis", "sample-2", "sample-10", "secret/01", "test/sample-1"];
    assert_eq!(names[..names.len() - 1], cases.map(|case| format!("p/{case}")));
}

#[test]
fn every_archives_layout_is_paired_and_other_files_are_named() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, ACTOR);
    let layouts = [
        ("in/random_01.txt", "out/random_01.txt", "in/random_01"),
        ("in/bare", "out/bare", "in/bare"),
        ("in/01.small", "out/01.small", "in/01.small"),
        ("in/subtask/1.txt", "out/subtask/1.txt", "in/subtask/1"),
        ("tests/01", "tests/01.a", "tests/01"),
        ("I.1", "O.1", "I.1"),
        ("i.2", "o.2", "i.2"),
        ("name.in.1a", "name.out.1a", "name.in.1a"),
        ("name.dummy.in.1", "name.dummy.out.1", "name.dummy.in.1"),
        ("NAME.IN.2", "NAME.OUT.2", "NAME.IN.2"),
        ("GAME1.IN", "GAME1.OUT", "GAME1"),
        ("GAME2.IN", "GAME2.ANS", "GAME2"),
        ("old/IN/A.TXT", "old/OUT/A.TXT", "old/IN/A"),
        ("old/02", "old/02.A", "old/02"),
    ];
    for (input, answer, _) in layouts {
        sandbox.write(format!("testdata/p/{input}"), format!("echo\n{input}"));
        sandbox.write(format!("testdata/p/{answer}"), input);
    }
    let check = || sandbox.tool("check").assert();
    assert_has(&stdout(&check().success().stderr("")), "\n14 passed, 0 failed\n");
    sandbox.tool("run").args(["p", "random_01"]).assert().success().stdout("in/random_01.txt");

    for row in layouts {
        sandbox.write(format!("testdata/p/{}", row.1), "other");
    }
    for file in ["in/unanswered.txt", "a.in.bak", "archive.zip", "input.txt", "lone.out", "z"] {
        sandbox.write(format!("testdata/p/{file}"), "");
    }
    let others = "a.in.bak, archive.zip, input.txt, lone.out and 1 more";
    let note = format!("note: no case in testdata/p is made of {others}\n");
    let report = stdout(&check().code(1).stderr(note));
    for row in layouts {
        assert_verdict(&report, &format!("p/{}", row.2), "WA", "");
    }
    assert_verdict(&report, "p/in/unanswered", "FAIL", "no .out");
}

#[test]
fn two_answers_of_one_case_must_agree() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, PRINTS_ONE);
    sandbox.case("p", "a", "", "1\n");
    sandbox.write("testdata/p/a.ans", "\u{feff}1 \r\n");
    sandbox.tool("check").assert().success().stderr("");
    sandbox.write("testdata/p/a.ans", "2\n");
    for (file, text) in [("in/b.in", ""), ("in/b.out", "1"), ("out/B.ANS", "2")] {
        sandbox.write(format!("testdata/p/{file}"), text);
    }
    let report = stdout(&sandbox.tool("check").assert().code(1));
    for (case, file) in
        [("a", "a.out"), ("a", "a.ans"), ("in/b", "in/b.out"), ("in/b", "out/B.ANS")]
    {
        assert_verdict(&report, &format!("p/{case}"), "FAIL", &format!("p/{file} "));
    }
}

#[test]
fn one_problems_trouble_fails_the_run_but_stops_no_other() {
    let sandbox = Sandbox::new();
    sandbox.tool("check").assert().code(1).stdout("0 passed, 0 failed\n");
    for name in ["broken", "caseless", "fine", "unanswered"] {
        sandbox.problem(name, UNHURRIED, PRINTS_ONE);
    }
    sandbox.problem("misspelt", "time-limit = 1", PRINTS_ONE);
    for name in ["broken", "fine", "misspelt"] {
        sandbox.case(name, "one", "", "1\n");
    }
    sandbox.write("testdata/unanswered/one.in", "");
    // The binary of this build must not be run once its source is broken.
    sandbox.tool("check").arg("broken").assert().success();
    sandbox.write("problems/broken/src/main.rs", "fn main() { undefined }");

    let run = sandbox.tool("check").assert().code(1);
    let report = stdout(&run);
    assert_has(&stderr(&run), "cannot find value `undefined`");
    assert_verdict(&report, "broken", "FAIL", "does not compile");
    assert_verdict(&report, "caseless", "FAIL", "no case in testdata/caseless");
    assert_verdict(&report, "misspelt", "FAIL", "time-limit-seconds");
    assert_verdict(&report, "unanswered/one", "FAIL", "no .out");
    assert_verdict(&report, "fine/one", "AC", "");
    let failures = ["misspelt", "broken", "caseless", "unanswered/one"];
    let failures = failures.map(|name| format!("failed: {name} FAIL\n")).concat();
    assert!(report.ends_with(&(failures + "1 passed, 4 failed\n")), "{report}");
    sandbox.tool("check").arg("fine").assert().success().stderr("");

    let message = stderr(&sandbox.tool("check").arg("fien").assert().code(1).stdout(""));
    assert_has(&message, "\"fien\"");
    assert_has(&message, "caseless\n  fine\n");
}

#[test]
fn any_path_within_a_problem_names_it() {
    let sandbox = Sandbox::new();
    for name in ["p", "src"] {
        sandbox.problem(name, UNHURRIED, PRINTS_ONE);
        sandbox.case(name, "one", "", "1\n");
    }
    let source = sandbox.root.join("problems/p/src/main.rs");
    for (folder, path, meant) in [
        ("problems/p", ".", "p"),
        ("problems/p", "src/main.rs", "p"),
        ("problems/p", "src/", "p"),
        ("problems/p", "src", "src"),
        ("problems/p/src", "main.rs", "p"),
        ("problems/src", "../p/Cargo.toml", "p"),
        ("shared", source.to_str().unwrap(), "p"),
        ("shared", "problems/p/", "p"),
        ("", "testdata/p/one.in", "p"),
    ] {
        let run = sandbox.tool("check").current_dir(sandbox.root.join(folder)).arg(path).assert();
        assert_verdict(&stdout(&run.success()), &format!("{meant}/one"), "AC", "");
    }
    for arguments in [&["run", "."][..], &["bundle", "."], &["new", ".", "--checker"]] {
        let mut tool = sandbox.tool(arguments[0]);
        tool.args(&arguments[1..]).current_dir(source.parent().unwrap()).assert().success();
    }
    sandbox.tool("check").current_dir(&sandbox.root).arg(".").assert().code(1).stdout("");
}

#[test]
fn help_explains_every_flag_and_other_flags_are_refused() {
    let sandbox = Sandbox::new();
    let new = "--url --time-limit --memory-limit --float-tolerance --ignore-case --any-order --leetcode --interactive --stress --checker --scored";
    let stress = "--cases --seed --large --debug";
    for (tool, flags) in [
        ("check", "--debug"),
        ("new", new),
        ("sample", ""),
        ("run", ""),
        ("listen", "--port"),
        ("snippet", "--into"),
        ("stress", stress),
    ] {
        let help = stdout(&sandbox.tool(tool).arg("--help").assert().success());
        assert_has(&help, &format!("Usage: {tool}.sh"));
        for flag in flags.split_whitespace().chain(["--help"]) {
            assert_has(&help, &format!("\n  {flag} "));
        }
        let refused = sandbox.tool(tool).args(["p", "--fast"]).assert().code(1);
        assert_has(&stderr(&refused), "--fast");
    }
}

#[test]
fn the_scripts_work_from_anywhere_under_a_path_with_spaces() {
    let sandbox = Sandbox::new();
    for path in ["Cargo.toml", "Cargo.lock", "scripts"] {
        sandbox.copy(path);
    }
    let _ = fs::remove_dir_all(sandbox.root.join("scripts/templates/own"));
    let elsewhere = sandbox.root.join("some where");
    fs::create_dir(&elsewhere).unwrap();
    let script = |name: &str| {
        let mut command = Command::new("bash");
        command.arg(format!("../scripts/{name}.sh")).current_dir(&elsewhere).timeout(PATIENCE);
        // Cargo has told rustup its own toolchain, which a user's shell has not.
        command.env(OPT_LEVEL, "0").env_remove("RUSTUP_TOOLCHAIN").env("RUSTUP_AUTO_INSTALL", "0");
        command.env("CARGO_TARGET_DIR", "my builds").env("CDPATH", &sandbox.root);
        command
    };
    script("new").args(["sum", "--stress", "--time-limit", "200"]).assert().success();
    script("sample").arg("sum").write_stdin("2\n3 4\nOutput\n7\n").assert().success();
    assert_verdict(&stdout(&script("check").assert().success()), "sum/sample-1", "AC", "");
    script("stress").args(["sum", "--cases", "3"]).assert().success();
    assert!(elsewhere.join("my builds/solutions/sum").exists());
    assert!(!sandbox.root.join("target").exists());

    // Neither a broken problem nor a compiler that rustup lacks is in the way.
    sandbox.write("problems/torn/Cargo.toml", "[package");
    sandbox.write("some where/rust-toolchain", "1.70.99\n");
    sandbox.write("some where/.cargo/config.toml", "broken");
    sandbox
        .write("problems/sum/src/main.rs", sandbox.read("problems/sum/src/main.rs") + "// New\n");
    script("snippet").arg("bfs").assert().success();
    script("check").arg("sum").assert().success().stderr("");
    script("stress").args(["sum", "--cases", "3"]).assert().success().stderr("");

    // The scripts follow their sources, even to a file that is older than their build.
    sandbox.edit("scripts/src/commands/check.rs", "Usage: check.sh", "Usage: edited");
    let source = fs::File::open(sandbox.root.join("scripts/src/commands/check.rs")).unwrap();
    source.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_has(&stdout(&script("check").arg("--help").assert().success()), "Usage: edited");
}

#[test]
fn the_scripts_use_nothing_that_macos_lacks() {
    let lacking =
        "mapfile|readarray|declare -A|local -n|globstar|,,}|^^}|&>>|;;&|readlink -f|realpath";
    let files = fs::read_dir(project().join("scripts")).unwrap().map(|entry| entry.unwrap().path());
    let texts = files.filter_map(|path| fs::read_to_string(path).ok());
    let scripts: Vec<_> = texts.filter(|text| text.contains("# shellcheck ")).collect();
    assert!(scripts.len() > 1);
    for script in scripts {
        assert_eq!(lacking.split('|').find(|feature| script.contains(feature)), None, "{script}");
    }
}
