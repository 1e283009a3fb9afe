//! The solutions forgive how an input was saved, and refuse a bad one in one line.

mod boards;
mod graphs;
mod leetcode;
mod shelf;

use crate::sandbox::{built, stderr, stdout, PATIENCE};
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::path::Path;

const TOO_LARGE: &str = "99999999999999999999999";

fn run(solution: &Path, input: &[u8]) -> Assert {
    let run = Command::new(solution).timeout(PATIENCE).write_stdin(input).assert();
    run.append_context("input", format!("{:.200?}", String::from_utf8_lossy(input)))
}

/// `clean` must have only one right `answer`. Each of `bad` comes with a part of its message.
#[track_caller]
fn assert_reads(problem: &str, clean: &str, answer: &str, bad: &[(&str, &str)]) {
    let solution = built(problem, "bin", problem);
    let untidy = format!("\u{feff}\n{}", clean.replace(' ', " \t").replace('\n', " \t\r\n\r\n"));
    for input in [
        clean.to_owned(),
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace(' ', "\t").replace('\n', "\t\n"),
        format!("\n\n{}", clean.replace('\n', "\n\n")),
        clean.replace('\n', "  \n"),
        clean.trim_end().to_owned(),
        untidy,
    ] {
        assert_eq!(stdout(&run(&solution, input.as_bytes()).success()), answer, "{input:?}");
    }

    let (last_dropped, _) = clean.trim_end().rsplit_once([' ', '\n']).unwrap();
    let extended = format!("{clean}?\n");
    let common = [("", "ends"), (" \r\n\n", "ends"), (last_dropped, "expected"), (&extended, "?")];
    let texts = common.iter().chain(bad).map(|(input, cause)| (input.as_bytes(), *cause));
    for (input, cause) in texts.chain([(&b"\xff\xfe1\x00"[..], "UTF-8")]) {
        let message = stderr(&run(&solution, input).code(1).stdout(""));
        let is_one_short_line = message.lines().count() == 1 && message.len() <= 120;
        let shown = String::from_utf8_lossy(input);
        assert!(is_one_short_line && message.contains(cause), "{shown:.200?} gave {message:?}");
    }
}
