//! `new.sh`, and the files that it makes.

use crate::sandbox::{assert_has, project, stderr, stdout, Sandbox, PATIENCE};
use assert_cmd::Command;

/// Runs `new.sh`, which must succeed, and returns the paths that it changed.
#[track_caller]
fn new(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    sandbox.changes(|| drop(sandbox.tool("new").args(arguments.split(' ')).assert().success()))
}

/// Runs `new.sh`, which must refuse and change nothing, and returns its message.
#[track_caller]
fn refusal(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let before = sandbox.snapshot();
    let message = stderr(&sandbox.tool("new").args(arguments).assert().code(1).stdout(""));
    assert!(before == sandbox.snapshot(), "{arguments:?} left something");
    message
}

fn cargo(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments.split(' ')).current_dir(&sandbox.root).timeout(PATIENCE);
    cargo.env("CARGO_TARGET_DIR", sandbox.target());
    cargo
}

#[test]
fn a_new_problem_runs_at_once_and_nothing_is_overwritten() {
    let sandbox = Sandbox::new();
    let made = "problems/sum problems/sum/Cargo.toml problems/sum/src \
                problems/sum/src/main.rs testdata testdata/sum";
    assert_eq!(new(&sandbox, "sum").join(" "), made);
    assert_has(&sandbox.read("problems/sum/Cargo.toml"), "seconds = 2\nmemory-limit-mb = 256\n");
    let mut run = cargo(&sandbox, "run --quiet --release --package sum");
    run.write_stdin("2\n-5000000000 1\n").assert().success().stdout("-4999999999\n").stderr("");
    let ends = "expected an integer, but the input ends\n";
    run.write_stdin("99999999999\n1\n").assert().code(1).stderr(ends);

    assert_has(&refusal(&sandbox, &["sum"]), "exists already");
    assert_has(&refusal(&sandbox, &["sum", "--stress", "--time-limit", "1"]), "give only --stress");
    sandbox.write("problems/sum/examples/sum-brute.rs", "fn main() {}");
    assert_eq!(new(&sandbox, "sum --stress"), ["problems/sum/examples/sum-generator.rs"]);
    assert_eq!(new(&sandbox, "--checker problems/sum/"), ["problems/sum/examples/sum-checker.rs"]);
    assert_eq!(new(&sandbox, "sum --stress --checker"), [""; 0]);

    sandbox.case("downloaded", "sample-1", "1\n5\n", "5\n");
    assert!(!new(&sandbox, "downloaded").iter().any(|path| path.starts_with("testdata")));
    sandbox.tool("check").arg("downloaded").assert().success();
}

#[test]
fn the_templates_are_tidy_and_pass_their_own_stress_run() {
    let sandbox = Sandbox::new();
    sandbox.copy(".rustfmt.toml");
    new(&sandbox, "plain --stress --checker --time-limit 200 --url https://example.com/1");
    new(&sandbox, "call --leetcode --time-limit 200");
    new(&sandbox, "call --stress");
    new(&sandbox, "guess --interactive --time-limit 200");
    new(&sandbox, "guess --stress --checker");
    assert_has(&sandbox.read("problems/call/Cargo.toml"), "leetcode = true");
    assert_has(&sandbox.read("problems/call/src/main.rs"), "impl Solution");
    sandbox.case("call", "statement", "Input: nums = [3, 4]\n", "7\n");
    sandbox.tool("check").arg("call").assert().success().stderr("");
    for name in ["plain", "call", "guess"] {
        let run = sandbox.tool("stress").args([name, "--cases", "20"]).assert().success();
        assert_has(&stdout(&run.stderr("")), "20 cases passed");
        sandbox.tool("stress").args([name, "--large"]).assert().success();
    }
    cargo(&sandbox, "fmt -p plain -p call -p guess --check").assert().success();
    let clippy = "clippy -p plain -p call -p guess --no-deps --all-targets -- -D warnings";
    cargo(&sandbox, clippy).assert().success();
}

#[test]
fn a_users_own_templates_take_the_place_of_ours() {
    let sandbox = Sandbox::new();
    let own = "//! TITLE\r\nconst TITLE: u8 = 1;\r\nfn main() {}\r\n";
    sandbox.write("scripts/templates/own/solution.rs", own);
    new(&sandbox, "a");
    assert_eq!(sandbox.read("problems/a/src/main.rs"), own.replacen("TITLE", "a", 1));
    new(&sandbox, "call --leetcode");
    assert_has(&sandbox.read("problems/call/src/main.rs"), "impl Solution");

    let manifest = include_str!("../../templates/manifest.toml").to_owned() + "# MY NAME\n";
    sandbox.write("scripts/templates/own/manifest.toml", &manifest);
    new(&sandbox, "b");
    assert_has(&sandbox.read("problems/b/Cargo.toml"), "# MY NAME\n");
    sandbox.write("scripts/templates/own/manifest.toml", manifest.replace("# RULES", ""));
    assert_has(&refusal(&sandbox, &["c"]), "# RULES");
}

#[test]
fn flags_reach_the_manifest_and_a_url_stays_text() {
    let sandbox = Sandbox::new();
    let url = "https://example.com/?NAME=\"b\"\\n\n[lib]\r# RULES\u{202e}\nfn main() {} 题";
    let limits = ["--time-limit=100.5", "--memory-limit", "64", "--float-tolerance", "1e-6"];
    sandbox.tool("new").args(["p", "--url", url]).args(limits).assert().success().stderr("");
    let metadata = stdout(&cargo(&sandbox, "metadata --no-deps --format-version 1").assert());
    let as_json = url.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    assert_has(&metadata, &format!("\"url\":\"{}\"", as_json.replace('\r', r"\r")));
    assert_has(&metadata, "\"time-limit-seconds\":100.5");
    assert_has(&metadata, "\"memory-limit-mb\":64");
    assert_has(&sandbox.read("problems/p/src/main.rs"), "//! p: <https://example.com/?NAME=");
    sandbox.case("p", "near", "1\n5\n", "5.0000001\n");
    sandbox.tool("check").assert().success();

    for (flags, cause) in [
        ("--time-limit 0", "time limit"),
        ("--time-limit NaN", "time limit"),
        ("--time-limit 1s", "--time-limit"),
        ("--memory-limit -1", "memory limit"),
        ("--float-tolerance 6", "tolerance"),
        ("--url", "needs a value"),
        ("--url --leetcode", "needs a value"),
        ("--url --stress --leetcode", "needs a value"),
        ("r --url x", "one problem"),
        ("--leetcode --interactive", "no interactor"),
        ("r Q", "exists already"),
        ("r 1671", "must be a letter"),
    ] {
        let arguments: Vec<_> = ["q"].into_iter().chain(flags.split(' ')).collect();
        assert_has(&refusal(&sandbox, &arguments), cause);
    }
}

#[test]
fn several_names_at_once_or_a_name_from_the_address() {
    let sandbox = Sandbox::new();
    new(&sandbox, "a b --time-limit 3 --ignore-case --any-order");
    assert_has(
        &sandbox.read("problems/b/Cargo.toml"),
        "seconds = 3\nmemory-limit-mb = 256\nignore-case = true\nany-order = true",
    );
    let made = new(&sandbox, "a c --checker");
    assert!(["a", "c"]
        .iter()
        .all(|p| made.contains(&format!("problems/{p}/examples/{p}-checker.rs"))));

    new(&sandbox, "--url https://codeforces.com/contest/1915/problem/G");
    let again = ["--url", "codeforces.com/problemset/problem/1915/G?locale=en"];
    assert_has(&refusal(&sandbox, &again), "exists already, as cf-1915-g");
    new(&sandbox, "--url https://leetcode.com/problems/two-sum/description/");
    assert_has(&sandbox.read("problems/lc-two-sum/src/main.rs"), "impl Solution");
    new(&sandbox, "two --url https://leetcode.cn/problems/two-sum/");
    assert_has(&sandbox.read("problems/two/src/main.rs"), "impl Solution");
    assert_has(&sandbox.read("problems/two/Cargo.toml"), "leetcode = true");
    assert_has(&sandbox.read("problems/two/Cargo.toml"), "edition = \"2024\"\npublish");
    let mirror = ["--url", "https://codeforc.es/contest/1915/problem/G"];
    assert_has(&refusal(&sandbox, &mirror), "exists already, as cf-1915-g");
    assert_has(&refusal(&sandbox, &[]), "name a problem");
}

#[test]
fn the_readmes_example_is_right_and_refuses_a_false_count() {
    let (sandbox, readme) =
        (Sandbox::new(), std::fs::read_to_string(project().join("README.md")).unwrap());
    sandbox.problem(
        "routes",
        "",
        readme.split("```rust\n").nth(1).unwrap().split("```").next().unwrap(),
    );
    let run = |input| {
        cargo(&sandbox, "run --quiet --release --package routes").write_stdin(input).assert()
    };
    run("3 4\n1 2 6\n1 3 2\n3 2 3\n1 3 4\n").success().stdout("0 5 2\n");
    for input in ["99999999999 0\n", "1 99999999999\n"] {
        assert_eq!(stderr(&run(input).code(1)).lines().count(), 1);
    }
}

#[test]
fn a_bad_name_gets_one_that_works() {
    let sandbox = Sandbox::new();
    new(&sandbox, "two-sum");
    let long = "long".repeat(70);
    let names = "1671|test|shared|fn|deps|std|contest-tools|Two_Sum|A. Way Up|../out|八数码|";
    for name in names.split('|').chain([long.as_str()]) {
        let message = refusal(&sandbox, &[name]);
        let (_, suggestion) = message.trim_end().split_once("Try: ").expect(&message);
        sandbox.tool("new").arg(suggestion).assert().success().stderr("");
    }
}

#[test]
fn a_reader_that_leaves_early_cuts_no_work_short() {
    let sandbox = Sandbox::new();
    let unread = |arguments: &str, input: &str| {
        sandbox.write("pasted", input);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut tool = sandbox.launcher();
        tool.args(arguments.split(' ')).stdout(writer);
        tool.stdin(std::fs::File::open(sandbox.root.join("pasted")).unwrap());
        let run = tool.output();
        assert_eq!(String::from_utf8_lossy(&run.unwrap().stderr), "", "{arguments}");
    };
    unread("new p --stress", "");
    unread("sample p", "Input\n1 1\nOutput\n1\nInput\n1 2\nOutput\n2\n");
    for arguments in ["check", "check --help", "stress p --cases 1", "stress p --large"] {
        unread(arguments, "");
    }
    assert_has(&sandbox.read("problems/p/examples/p-brute.rs"), "fn main");
    assert_eq!(sandbox.read("testdata/p/sample-2.out"), "2\n");
}
