//! Problems where an answer gets a score.

use crate::check::{assert_verdict, ACTOR, UNHURRIED};
use crate::sandbox::{assert_has, stdout, Sandbox};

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
    case("b", "echo\n!Score = 90001\r\n");
    let report = stdout(&sandbox.tool("check").assert().success());
    assert_verdict(&report, "p/a", "AC", " MB  score 90000");
    assert_verdict(&report, "p/b", "AC", " MB  score 90001");
    assert_has(&report, "\np: mean score 90000.5, lowest 90000, highest 90001, longest time ");

    case("crashes", "panic\nScore = 7");
    case("rejected", "echo\nScore = 7\n?");
    case("unscored", "echo\nScore = NaN");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_has(&report, "mean score 90000.5 (without 3 of 5 cases, which failed or gave none)");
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
    assert!(report.starts_with("p: 50 cases passed with seed 1\np: mean score "), "{report}");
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
