//! `stress.sh`, mostly on the sum of numbers that `new.sh --stress` starts from.

mod planted;

use crate::check::assert_verdict;
use crate::sandbox::{assert_has, stderr, stdout, wait_until, Sandbox};

const SOLUTION: &str = "problems/sum/src/main.rs";
const GENERATOR: &str = "problems/sum/examples/sum-generator.rs";
const BRUTE: &str = "problems/sum/examples/sum-brute.rs";

fn sum() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.tool("new").args(["sum", "--stress", "--time-limit", "200"]).assert().success();
    sandbox
}

/// The template, with a `statement` that may look at `numbers` before their sum is printed.
fn summing_after(statement: &str) -> String {
    let template = include_str!("../../../templates/solution.rs");
    template.replace("output.line(", &format!("{statement}\noutput.line("))
}

/// The report of a run that must find something, and the paths that it changed.
#[track_caller]
fn finds(sandbox: &Sandbox, flags: &[&str]) -> (String, Vec<String>) {
    let mut report = String::new();
    let changes = sandbox.changes(|| {
        report = stdout(&sandbox.tool("stress").arg("sum").args(flags).assert().code(1).stderr(""));
    });
    (report, changes)
}

#[test]
fn a_finding_is_shown_and_saved_once_and_its_seed_repeats_it() {
    let sandbox = sum();
    let passing = sandbox.changes(|| {
        let mut stress = sandbox.tool("stress");
        let run = stress.args(["sum", "--cases", "7", "--seed", "5"]).assert().success();
        run.stdout("sum: 7 cases passed with seed 5\n").stderr("");
    });
    assert_eq!(passing, [""; 0]);

    sandbox.write(SOLUTION, summing_after("if numbers.contains(&7) { return output.line(0); }"));
    sandbox.write("testdata/sum/stress-1.out", "mine");
    let (report, changes) = finds(&sandbox, &[]);
    assert_has(&report, "--- input\n1\n7\n--- brute force\n7\n--- solution\n0\n");
    assert_has(&report, "saved testdata/sum/stress-2.in");
    assert!(!report.contains("add a checker"), "{report}");
    assert_eq!(changes, ["testdata/sum/stress-2.in", "testdata/sum/stress-2.out"]);
    assert_eq!([sandbox.read(&changes[0]), sandbox.read(&changes[1])], ["1\n7\n", "7\n"]);

    let before_the_figures = |report: &str| {
        let start = report.split_once("sum/stress-").unwrap().0;
        start.replace("seed 3", "seed 1")
    };
    let with_seed = |seed| before_the_figures(&finds(&sandbox, &["--seed", seed]).0);
    assert_eq!(with_seed("1"), before_the_figures(&report));
    assert_ne!(with_seed("3"), before_the_figures(&report));
}

#[test]
fn a_finding_is_saved_before_it_is_shrunk() {
    let sandbox = sum();
    let saved = sandbox.root.join("testdata/sum/stress-1.in");
    let stalls = format!("if std::path::Path::new({saved:?}).exists() {{ std::thread::park() }}");
    sandbox.write(SOLUTION, format!("fn main() {{ {stalls} }}"));
    let mut stress = sandbox.launcher().args(["stress", "sum"]).spawn().unwrap();
    wait_until(|| saved.exists());
    stress.kill().and_then(|()| stress.wait()).unwrap();
    sandbox.write(SOLUTION, summing_after(""));
    assert_has(&stdout(&sandbox.tool("check").assert().success()), "sum/stress-1 ");
}

#[test]
fn crashes_and_limits_are_findings_and_a_checker_is_heard() {
    let sandbox = sum();
    let checker = "problems/sum/examples/sum-checker.rs";
    sandbox.write(checker, "fn main() {}");
    sandbox.write(SOLUTION, summing_after("output.line(\"also right\");"));
    sandbox.tool("stress").args(["sum", "--cases", "5"]).assert().success();
    std::fs::remove_file(sandbox.root.join(checker)).unwrap();

    let assert_shrunk = |fault: &str, verdict: &str, flags: &[&str]| {
        sandbox.write(SOLUTION, summing_after(&format!("if n >= 2 {{ {fault} }}")));
        let (report, changes) = finds(&sandbox, flags);
        assert_has(&report, &format!(" {verdict} "));
        assert!(sandbox.read(&changes[0]).starts_with("2\n"), "{report}");
    };
    assert_shrunk("panic!()", "RE", &[]);
    assert_shrunk("debug_assert!(false)", "RE", &["--debug"]);
    sandbox.edit("problems/sum/Cargo.toml", "seconds = 200", "seconds = 0.5");
    assert_shrunk("loop { std::thread::park() }", "TLE", &[]);
}

#[test]
fn a_helper_that_fails_on_a_later_case_hides_no_finding() {
    let sandbox = sum();
    sandbox.write(SOLUTION, "fn main() {}");
    let calls = sandbox.root.join("target/calls");
    let fails_the_second_time = format!(
        "fn main() {{ let calls = std::fs::read_to_string({calls:?}).unwrap_or_default() + \"x\";
        std::fs::write({calls:?}, &calls).unwrap(); assert_ne!(calls, \"xx\");"
    );
    let generator = sandbox.read(GENERATOR).replace("fn main() {", &fails_the_second_time);
    sandbox.write(GENERATOR, generator);
    std::fs::create_dir_all(sandbox.root.join("target")).unwrap();
    let (report, _) = finds(&sandbox, &["--jobs", "2"]);
    assert_has(&report, "saved testdata/sum/stress-1.in");
}

#[test]
fn a_failing_helper_is_named_and_nothing_is_saved() {
    let sandbox = sum();
    sandbox.write(SOLUTION, "fn main() {}");
    let checker = "problems/sum/examples/sum-checker.rs";
    sandbox.tool("new").args(["sum", "--checker"]).assert().success();
    let panics = "fn main() { panic!(\"out of order\") }";
    for (file, source, causes) in [
        (GENERATOR, panics, ["the generator failed", "out of order"]),
        (BRUTE, panics, ["the brute force failed", "--- input from seed"]),
        (checker, panics, ["the checker failed", "nothing was saved"]),
        (checker, "fn main() { std::process::exit(1) }", ["can't be placed", "nothing was saved"]),
        (GENERATOR, "broken", ["error", "sum-generator does not compile"]),
        (BRUTE, "broken", ["error", "sum-brute does not compile"]),
    ] {
        let sound = sandbox.read(file);
        sandbox.write(file, source);
        let changes = sandbox.changes(|| {
            let message = stderr(&sandbox.tool("stress").arg("sum").assert().code(1));
            for cause in causes {
                assert_has(&message, cause);
            }
        });
        assert_eq!(changes, [""; 0]);
        sandbox.write(file, sound);
    }
    for it in [BRUTE, checker] {
        std::fs::remove_file(sandbox.root.join(it)).unwrap();
    }
    let message = stderr(&sandbox.tool("stress").arg("sum").assert().code(1));
    assert_has(&message, "sum-brute.rs is missing: add it with new.sh sum --stress");
    let message = stderr(&sandbox.tool("stress").args(["sum", "--cases", "0"]).assert().code(1));
    assert_has(&message, "--cases");
}

#[test]
fn a_generator_that_records_no_choices_gives_its_input_whole() {
    let sandbox = sum();
    sandbox.write(SOLUTION, "fn main() {}");
    sandbox.write(GENERATOR, r#"fn main() { println!("3\n4 5 6") }"#);
    assert_has(&finds(&sandbox, &[]).0, "--- input\n3\n4 5 6\n--- brute force\n15\n");
}

#[test]
fn large_measures_each_shape_against_the_limits_without_a_brute_force() {
    let sandbox = sum();
    std::fs::remove_file(sandbox.root.join(BRUTE)).unwrap();
    let shapes = r#"&[("light", |_, o| o.line("1 128")), ("heavy'$0", |_, o| o.line("1 300"))]"#;
    sandbox.write(
        GENERATOR,
        format!("fn main() {{ shared::generator::generate(|_, _| (), {shapes}) }}"),
    );
    let holds = "std::hint::black_box(vec![1_u8; (numbers[0] as usize) << 20]);";
    sandbox.write(SOLUTION, summing_after(holds));
    let (report, changes) = finds(&sandbox, &["--large"]);
    let words: Vec<_> = report.split_whitespace().collect();
    assert_eq!(
        [words[0], words[1], words[8], words[9]],
        ["sum/light", "ran", "sum/heavy'$0", "MLE"]
    );
    let share = |word: &str| word.strip_suffix('%').unwrap().parse::<f64>().unwrap();
    let of_the_time_limit = words[2].parse::<f64>().unwrap() / 2000.0;
    assert!((share(words[4]) - of_the_time_limit).abs() < 0.1, "{report}");
    assert!((50.0..56.0).contains(&share(words[7])), "{report}");
    assert!(report.ends_with("\n1 passed, 1 failed\n") && changes.is_empty(), "{report}");

    let command = report.split_once("this prints the input: ").unwrap().1.lines().next().unwrap();
    let mut shell = assert_cmd::Command::new("bash");
    shell
        .args(["-c", command])
        .current_dir(&sandbox.root)
        .env("CARGO_TARGET_DIR", sandbox.target());
    shell.assert().success().stdout("1 300\n");
}

#[test]
fn large_finds_a_sum_that_wraps() {
    let sandbox = sum();
    let shapes = r#"&[("small", |_, o| o.line("2 1 1")), ("big", |_, o| o.line("2 2000000000 2000000000"))]"#;
    sandbox.write(
        GENERATOR,
        format!("fn main() {{ shared::generator::generate(|_, _| (), {shapes}) }}"),
    );
    sandbox.write(SOLUTION, summing_after("debug_assert!(false);").replace("i64", "i32"));
    let report = finds(&sandbox, &["--large"]).0;
    assert_verdict(&report, "sum/small", "ran", "");
    assert_verdict(&report, "sum/big", "RE", "attempt to add with overflow");
    assert_verdict(&finds(&sandbox, &["--large", "--debug"]).0, "sum/small", "RE", "assertion");
}

#[test]
fn a_rebuild_beside_it_changes_nothing() {
    let sandbox = sum();
    // The solution does what another script's build would, and so would break its own next run.
    let built = sandbox.target().join("solutions/sum");
    sandbox.write(SOLUTION, summing_after(&format!("let _ = std::fs::remove_dir_all({built:?});")));
    sandbox.tool("stress").args(["sum", "--cases", "3"]).assert().success();
    assert!(!built.exists());
}
