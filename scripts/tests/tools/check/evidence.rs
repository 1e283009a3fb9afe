//! What a failure shows.

use super::{assert_verdicts, entry, UNHURRIED};
use crate::sandbox::{assert_has, Sandbox};

const COUNTS: &str = r#"fn main() {
    let n: u32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
    (1..=n).for_each(|number| { eprintln!("at {number}\x1b"); println!("{number}") });
    assert!(n != 7, "unlucky");
}"#;

#[test]
fn a_failure_shows_the_input_both_outputs_and_standard_error_around_what_matters() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, COUNTS);
    let expected =
        String::from_iter((1..=100).map(|n| format!("{}\n", if n == 50 { 0 } else { n })));
    let input = format!("100\n{}", "unread\n".repeat(99));
    let rows = [("crash", "7\n", "", "RE", "unlucky"), ("wrong", &input, &expected, "WA", "")];
    let report = assert_verdicts(&sandbox, "p", &rows).replace("\n    ", "\n|");
    for part in [
        "--- input\n|7\n|--- expected: empty\n|--- output, lines 3 to 7 of 7\n|3\n",
        "--- input, lines 1 to 8 of 100\n|100\n|unread\n",
        "--- expected, lines 48 to 52 of 100\n|48\n|49\n|0\n|51\n|52\n|---",
        "--- output, lines 48 to 52 of 100\n|48\n|49\n|50\n|51\n|52\n|---",
        "--- end of standard error\n|at 89\\u{1b}\n",
    ] {
        assert_has(&report, part);
    }
}

#[test]
fn of_thirty_failures_only_the_first_stand_in_full() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, COUNTS);
    let names = Vec::from_iter((1..=30).map(|number| number.to_string()));
    let rows = Vec::from_iter(names.iter().map(|name| (&**name, "20\n", "0\n", "WA", "got \"1\"")));
    let report = assert_verdicts(&sandbox, "p", &rows);
    assert_eq!(report.matches("--- input").count(), 3);
    assert_eq!(entry(&report, "p/30").lines().count(), 2);
    assert_has(&report, "run.sh p CASE");
    assert_has(&report, "\nfailed: p/1 WA, p/2 WA, p/3 WA, p/4 WA and 26 more\n0 passed");
}
