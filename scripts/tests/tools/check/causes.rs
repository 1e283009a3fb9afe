//! A failure, or a line that would fail only on the judge, comes with its cause.

use super::{assert_verdicts, UNHURRIED};
use crate::bundle::support::assert_lacks;
use crate::sandbox::{assert_has, stdout, Sandbox};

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
