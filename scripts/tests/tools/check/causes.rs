//! A failure, or a line that would fail only on the judge, comes with its cause.

use super::{assert_verdicts, UNHURRIED};
use crate::bundle::support::assert_lacks;
use crate::sandbox::{assert_has, stderr, stdout, Sandbox};

/// Prints two numbers. Its first word says how it works out the second from the rest of the input.
const SUMS: &str = r#"use shared::plain_input::read;
fn main() {
    let (how, numbers): (String, [i32; 2]) = (read(), [read(), read()]);
    let sum = match how.as_str() {
        "plus" => numbers[0] + numbers[1],
        "sum" => numbers.iter().sum(),
        _ => numbers[0].wrapping_add(numbers[1]),
    };
    println!("2 {sum}");
}"#;

#[test]
fn a_wrong_answer_names_the_line_that_overflows_in_the_place_of_the_hint_at_a_checker() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, SUMS);
    let passes = ("a", "plus 1 2", "2 3", "AC", "");
    assert_verdicts(&sandbox, "p", &[passes]);
    assert!(!sandbox.target().join("solutions/p/Overflow").exists(), "a pass needs no other build");

    for (how, line) in [("plus", Some(5)), ("sum", Some(6)), ("wrapping", None)] {
        let input = format!("{how} 2000000000 2000000000");
        let wraps = ("b", input.as_str(), "2 4000000000", "WA", "");
        let later = ("c", "plus 2147483647 1", "2 2147483648", "WA", "");
        let report = assert_verdicts(&sandbox, "p", &[passes, wraps, later]);
        let after_verdicts = report.rsplit("\n    ").next().unwrap();
        if let Some(line) = line {
            assert_has(
                after_verdicts,
                &format!("\np/b overflows at problems/p/src/main.rs:{line}:"),
            );
            assert_has(after_verdicts, ": attempt to add with overflow\n");
            assert_lacks(&report, "add a checker");
        } else {
            assert_has(after_verdicts, "add a checker");
            assert_lacks(&report, "overflow");
        }
    }
}

#[test]
fn a_finding_of_a_stress_test_names_its_overflow_too() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, SUMS);
    let printing = |line| format!("fn main() {{ println!({line:?}) }}");
    sandbox.write("problems/p/examples/p-generator.rs", printing("plus 2147483647 1"));
    sandbox.write("problems/p/examples/p-brute.rs", printing("2 2147483648"));
    let report = stdout(&sandbox.tool("stress").arg("p").assert().code(1));
    assert_has(&report, "p/stress-1 overflows at problems/p/src/main.rs:5:");
}

/// The warnings of `check.sh` on a solution that passes, which `bundle.sh` must give too.
fn warnings(sandbox: &Sandbox) -> Vec<String> {
    let [of_check, of_bundle] = ["check", "bundle"].map(|tool| {
        let errors = stderr(&sandbox.tool(tool).arg("p").assert().success());
        let warnings = errors.lines().filter(|line| line.contains("`Output` holds"));
        warnings.map(str::to_owned).collect::<Vec<_>>()
    });
    assert_eq!(of_check, of_bundle);
    of_check
}

#[test]
fn a_line_that_prints_or_exits_beside_output_is_named() {
    let sandbox = Sandbox::new();
    let source = r#"use shared::output::Output; use std::{io::Write, process::exit};
        fn give_up() { println!("-1") } // named
        fn main() {
            if false { println!("early"); return }
            let mut output = Output::stdout();
            let is_early = (0..1).any(|n| n > 0);
            if is_early { println!("nothing is held yet"); return }
            let later = || println!("-1"); // named
            output.line(1);
            if false { later() }
            eprintln!("println!(1)");
            if false { print!("-1"); give_up() } // named
            if false { std::process::exit(0) } // named
            if false { exit(0) } // named
            if false { writeln!(std::io::stdout()).unwrap() } // named
            if false { output.flush(); println!("-1"); exit(0) }
            if false { output.flush(); output.line(2); exit(0) } // named
            if false { if false { output.flush(); } exit(0) } // named
            if false { drop(vec![1]); exit(0) } // named
            let plain = std::io::stdout(); // named
            if false { drop(plain); exit(0) } // named
            #[cfg(feature = "local")] println!("debug");
            if false { drop(output); exit(0) }
            drop(output);
            if false { println!("nothing is held any more") }
        }"#;
    sandbox.problem("p", UNHURRIED, source);
    sandbox.case("p", "one", "", "1");
    let named: Vec<_> =
        (1..).zip(source.lines()).filter(|(_, line)| line.ends_with("named")).collect();
    let found = warnings(&sandbox);
    assert_eq!(found.len(), named.len(), "{found:#?}");
    for (warning, (number, _)) in found.iter().zip(named) {
        assert_has(warning, &format!("problems/p/src/main.rs:{number}: "));
    }

    let in_a_loop = "use shared::output::Output as Out; fn main() { let mut out = Out::stdout();
        for round in 0..1 { if round > 0 { println!() } out.line(1); } }";
    sandbox.write("problems/p/src/main.rs", in_a_loop);
    let found = warnings(&sandbox);
    assert!(found.len() == 1 && found[0].contains("main.rs:2: println! "), "{found:?}");

    let at_once = "fn main() { shared::output::Output::stdout().line(1); print!(\"\") }";
    sandbox.write("problems/p/src/main.rs", at_once);
    assert_eq!(warnings(&sandbox), [""; 0]);
}

#[test]
fn of_a_solution_with_a_pasted_output_only_its_own_lines_are_named() {
    let sandbox = Sandbox::new();
    let source = "fn main() { let mut out = output::Output::stdout(); out.line(1);\nprint!(\"\") }";
    sandbox.problem("p", UNHURRIED, source);
    sandbox.case("p", "one", "", "1");
    let mut paste = sandbox.tool("snippet");
    paste.args(["input", "output", "--into"]).arg(sandbox.root.join("problems/p/src/main.rs"));
    paste.assert().success();
    let found = warnings(&sandbox);
    assert!(found.len() == 1 && found[0].contains("main.rs:2: print! "), "{found:?}");
}
