//! Problems where an answer gets a score.

use crate::check::{assert_verdict, ACTOR, UNHURRIED};
use crate::sandbox::{assert_has, signal, stderr, stdout, wait_until, Sandbox};

#[test]
fn check_shows_each_score_and_a_mean_that_names_what_it_lacks() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, ACTOR);
    // It repeats the solution's lines, those after a `!` on standard error, and rejects a `?`.
    let checker = r#"fn main() { shared::checker::check(|_, lines, _| {
        lines.iter().for_each(|it| it.strip_prefix('!').map_or_else(|| println!("{it}"), |it| eprintln!("{it}")));
        shared::checker::ensure(!lines.contains(&"?"), "no") }) }"#;
    sandbox.write("problems/p/examples/p-checker.rs", checker);
    let case = |name, input| sandbox.write(format!("testdata/p/{name}.in"), input);
    case("a", "echo\nScore = 1\nScore = 90000");
    case("b", "echo\n!Score=90001\r\n");
    let report = stdout(&sandbox.tool("check").assert().success());
    assert_verdict(&report, "p/a", "AC", " MB  score 90000");
    assert_verdict(&report, "p/b", "AC", " MB  score 90001");
    assert_has(&report, "\np: mean score 90000.5, lowest 90000, highest 90001, longest time ");

    case("crashes", "panic\nScore = 7");
    case("rejected", "echo\nScore = 7\n?");
    case("unscored", "echo\nScore = NaN");
    case("void", "echo\nScore = 0\n!an edge is missing");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_verdict(&report, "p/unscored", "FAIL", "finite");
    assert_verdict(&report, "p/void", "WA", "an edge is missing");
    assert_has(&report, "mean score 90000.5 (without 4 of 6 cases, which failed or gave none)");
    assert!(!report.contains("score 7"), "{report}");
}

#[test]
fn an_interactor_gives_a_score_on_either_stream_and_a_solution_none() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "p",
        UNHURRIED,
        "fn main() { println!(\"Score = 9\"); eprintln!(\"Score = 9\") }",
    );
    sandbox.write("testdata/p/a.in", "");
    for print in ["println", "eprintln"] {
        let interactor = format!("fn main() {{ {print}!(\"Score = -2.5\") }}");
        sandbox.write("problems/p/examples/p-interactor.rs", interactor);
        assert_has(&stdout(&sandbox.tool("check").assert().success()), "mean score -2.5,");
        let rejects = format!("fn main() {{ {print}!(\"Score = 0\"); eprintln!(\"too far\") }}");
        sandbox.write("problems/p/examples/p-interactor.rs", rejects);
        assert_verdict(&stdout(&sandbox.tool("check").assert().code(1)), "p/a", "WA", "too far");
    }
}

#[test]
fn stress_scores_the_same_inputs_for_a_seed_with_no_brute_force() {
    let sandbox = Sandbox::new();
    sandbox.tool("new").args(["p", "--scored", "--time-limit", "200"]).assert().success();
    assert!(!sandbox.root.join("problems/p/examples/p-brute.rs").exists());
    let untouched = sandbox.tool("stress").args(["p", "--cases=2"]).assert().success();
    assert_has(&stdout(&untouched), "mean score 0,");
    let checker = |most| {
        let source = format!(
            "use shared::checker::*; fn main() {{ score(|input, _| {{
                let count: u32 = input.lines().next().unwrap().parse().unwrap();
                ensure(count <= {most}, \"too many\").map(|()| count) }}) }}"
        );
        sandbox.write("problems/p/examples/p-checker.rs", source);
    };
    checker(8);
    let stress = |flags: &[&str]| stdout(&sandbox.tool("stress").arg("p").args(flags).assert());
    let report = stress(&[]);
    assert_has(&report, "\np: 50 cases passed with seed 1\np: mean score ");
    assert_verdict(&report, "p/seed-1000000057", "AC", " MB  score ");
    assert_has(&report, ", lowest 1, highest 8, longest time ");
    let mean = |seed| {
        let report = stress(&["--cases=7", "--seed", seed]);
        report.split_once("mean score ").unwrap().1.split(',').next().unwrap().to_owned()
    };
    assert!(mean("2") == mean("2") && mean("2") != mean("3"));

    checker(1);
    // A generator that records no choices, so that no time goes into shrinking.
    let generator = "fn main() { println!(\"2\\n3 4\") }";
    sandbox.write("problems/p/examples/p-generator.rs", generator);
    let report = stress(&[]);
    assert_has(&report, "--- input\n2\n");
    assert!(report.contains("--- solution\n") && !report.contains("mean score"), "{report}");
}

fn scored() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.tool("new").args(["p", "--scored", "--time-limit", "200"]).assert().success();
    sandbox
}

#[test]
fn the_key_or_else_the_checkers_source_tells_whether_a_score_is_due() {
    let sandbox = Sandbox::new();
    sandbox.write("testdata/p/a.in", "");
    let scores = "use shared::checker::{ensure, score}; fn main() { if false { score(|_, _| ensure(true, 0).map(|()| 1)) } }";
    let compares = "use shared::checker::*; fn score(lines: &[&str]) -> usize { lines.len() }
        // println!(\"Score = 1\");
        fn main() { check(|_, a, b| { score(a); ensure(score(a) == score(b), \"Score = less\") }) }";
    for (key, checker, verdict) in [
        ("scored = true", "fn main() {}", "FAIL"),
        ("", "fn main() {}", "AC"),
        ("", scores, "FAIL"),
        ("scored = false", scores, "AC"),
        ("", compares, "AC"),
        ("", &format!("{scores} fn check() {{ check() }}"), "FAIL"),
    ] {
        sandbox.problem("p", &format!("{UNHURRIED}\n{key}"), "fn main() {}");
        sandbox.write("problems/p/examples/p-checker.rs", checker);
        assert_verdict(&stdout(&sandbox.tool("check").assert()), "p/a", verdict, "");
    }
}

#[test]
fn new_says_that_it_kept_a_comparing_checker_and_its_scoring_templates_pass() {
    let sandbox = scored();
    let new = |words: &[&str]| stdout(&sandbox.tool("new").args(words).assert().success());
    new(&["q", "--checker"]);
    assert_has(&new(&["q", "--scored"]), "kept problems/q/examples/q-checker.rs, which gives no");
    assert!(!new(&["p", "--scored"]).contains("kept"));
    new(&["r", "--scored", "--interactive", "--time-limit", "200"]);
    assert_has(&stdout(&sandbox.tool("check").arg("r").assert().success()), "score 10");

    assert_has(&stderr(&sandbox.bundle("p", &[]).success()), "\n4 passed");
    sandbox.tool("sample").arg("p").write_stdin("2\n3 4\n").assert().success();
    assert_verdict(&stderr(&sandbox.bundle("p", &[]).success()), "p/sample-1", "AC", "score 0");
}

#[test]
fn cases_run_side_by_side_and_each_shows_its_own_output() {
    let sandbox = scored();
    // No run ends before all three have started.
    let waits = format!(
        "fn main() {{
            let name: String = shared::plain_input::read();
            let name = name + &shared::plain_input::read::<String>();
            let folder = std::path::Path::new({:?});
            std::fs::create_dir_all(folder.join(&name)).unwrap();
            while folder.read_dir().unwrap().count() < 3 {{ std::thread::yield_now() }}
            println!(\"x{{name}}\");
        }}",
        sandbox.root.join("started")
    );
    sandbox.write("problems/p/src/main.rs", waits);
    for n in 1..=3 {
        sandbox.write(format!("testdata/p/{n}.in"), format!("1 {n}"));
    }
    let report = stdout(&sandbox.tool("check").args(["--jobs", "3"]).assert().code(1));
    for n in 1..=3 {
        assert_verdict(&report, &format!("p/{n}"), "WA", &format!("--- output\n    x1{n}"));
    }
    assert_has(&stderr(&sandbox.tool("check").arg("--jobs=0").assert().code(1)), "--jobs");
}

#[test]
fn stress_sums_up_at_ctrl_c() {
    let sandbox = scored();
    let log = std::fs::File::create(sandbox.root.join("log")).unwrap();
    let mut stress = sandbox.launcher();
    let mut stress = stress.args(["stress", "p", "--cases=999999"]).stdout(log).spawn().unwrap();
    wait_until(|| sandbox.read("log").contains("score 0\n"));
    signal("INT", &stress.id().to_string());
    assert!(!stress.wait().unwrap().success());
    assert_has(&sandbox.read("log"), "\np: mean score 0, lowest 0");
}

#[test]
fn stress_reports_a_slow_crash_first_and_shrinks_it_for_few_runs() {
    let sandbox = scored();
    let generator = "fn main() { shared::generator::generate(|r, o| o.words((0..300).map(|_| r.int(0..=999))), &[]) }";
    sandbox.write("problems/p/examples/p-generator.rs", generator);
    let crashes = format!(
        "fn main() {{
            std::fs::create_dir_all(format!(\"{}/runs/{{}}\", std::process::id())).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(200));
            panic!()
        }}",
        sandbox.root.display()
    );
    sandbox.write("problems/p/src/main.rs", crashes);
    let report = stdout(&sandbox.tool("stress").args(["p", "--jobs=1"]).assert().code(1));
    assert!(report.starts_with("p/seed-1000000008 "), "{report}");
    assert_verdict(&report, "p/stress-1", "RE", "panic");
    assert!(sandbox.root.join("runs").read_dir().unwrap().count() <= 30);
}

#[test]
fn large_asks_the_scorer_and_any_checker_that_needs_no_expected_output() {
    let sandbox = scored();
    let large = || stdout(&sandbox.tool("stress").args(["p", "--large"]).assert());
    assert_verdict(&large(), "p/random", "AC", "score 0");
    let solution = sandbox.read("problems/p/src/main.rs");
    let wrong = solution.replace("output.line(", "if n > 8 { output.line(0) } output.line(");
    sandbox.write("problems/p/src/main.rs", &wrong);
    assert_verdict(&large(), "p/random", "WA", "expected one number");

    sandbox.edit("problems/p/Cargo.toml", "scored = true", "");
    for (source, holds, verdict) in [
        (&wrong, "actual.len() == expected.len().max(1)", "WA"),
        (&solution, "actual.len() == expected.len().max(1)", "AC"),
        (&solution, "actual == expected", "ran"),
        (&solution, "actual[0] == expected[0]", "ran"),
    ] {
        sandbox.write("problems/p/src/main.rs", source);
        let checker = format!("use shared::checker::*; fn main() {{ check(|_, actual, expected| ensure({holds}, 0)) }}");
        sandbox.write("problems/p/examples/p-checker.rs", checker);
        assert_verdict(&large(), "p/random", verdict, "");
    }
}
