//! `check.sh`, mostly on one solution that acts as its input tells it to.

mod causes;
mod evidence;
mod isolation;
mod judges;
mod overlooked;
mod pairing;
mod processes;
mod verdicts;
mod workspace;

use crate::sandbox::{assert_has, stdout, Sandbox};

pub const ACTOR: &str = include_str!("actor.rs");
/// So that a busy machine changes no verdict.
pub const UNHURRIED: &str = "time-limit-seconds = 200";

/// A case's line of the report, and the indented lines under it.
#[track_caller]
fn entry(report: &str, name: &str) -> String {
    let mut lines = report.lines().skip_while(|line| line.split(' ').next() != Some(name));
    let first = lines.next().unwrap_or_else(|| panic!("{name} is not in:\n{report}"));
    let details = lines.take_while(|line| line.starts_with(' '));
    details.fold(first.to_owned(), |entry, line| format!("{entry}\n{line}"))
}

#[track_caller]
pub fn assert_verdict(report: &str, name: &str, verdict: &str, detail: &str) {
    let entry = entry(report, name);
    assert_eq!(entry.split_whitespace().nth(1), Some(verdict), "{entry}");
    assert_has(&entry, detail);
}

/// A case's name, input and answer, then its verdict and a part of its entry.
type Row<'a> = (&'a str, &'a str, &'a str, &'a str, &'a str);

/// Checks `problem`, whose only cases are `rows`, and returns the report.
#[track_caller]
pub fn assert_verdicts(sandbox: &Sandbox, problem: &str, rows: &[Row]) -> String {
    for row in rows {
        sandbox.case(problem, row.0, row.1, row.2);
    }
    let passed = rows.iter().filter(|row| row.3 == "AC").count();
    let failed = rows.len() - passed;
    let report = stdout(&sandbox.tool("check").arg(problem).assert().code(i32::from(failed > 0)));
    for (name, _, _, verdict, detail) in rows {
        assert_verdict(&report, &format!("{problem}/{name}"), verdict, detail);
    }
    assert_eq!(report.lines().last().unwrap(), format!("{passed} passed, {failed} failed"));
    report
}
