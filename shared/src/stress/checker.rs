//! The `main` of a checker, for a problem that has several right answers.
//!
//! Pick it for `examples/NAME-checker.rs`. It is called with the input, the actual output and the
//! expected output, and exits with 0 to accept or 1 to reject.
//!
//! Needs a function that says why an output is wrong. It should panic on a fault in the other two
//! files, which then counts against the checker. A case with no `.out` has no expected lines.
//! The problem's `float-tolerance` and `ignore-case` don't apply: the checker alone judges.
//!
//! O(1) a byte. Lines come without trailing space, and blank lines at the end are dropped.
//!
//! ```no_run
//! use shared::checker::{check, ensure};
//!
//! // Any order of the expected letters is right.
//! check(|_input, actual, expected| {
//!     let sorted = |lines: &[&str]| {
//!         let mut letters: Vec<char> = lines.join("\n").chars().collect();
//!         letters.sort_unstable();
//!         letters
//!     };
//!     ensure(sorted(actual) == sorted(expected), "the letters differ")
//! });
//! ```

pub fn check(judge: impl FnOnce(&str, &[&str], &[&str]) -> Result<(), String>) {
    let [input, actual, expected] = [1, 2, 3].map(|at| {
        let path = std::env::args_os().nth(at);
        let bytes = std::fs::read(path.expect("usage: INPUT ACTUAL EXPECTED"));
        String::from_utf8_lossy(&bytes.expect("can't read a file")).into_owned()
    });
    // Editors put the mark into saved cases. In a solution's output it is a fault.
    let [input, expected] = [input, expected].map(|text| text.replace('\u{feff}', ""));
    if let Err(reason) = judge(&input, &lines(&actual), &lines(&expected)) {
        eprintln!("{}", reason);
        std::process::exit(1);
    }
}

pub fn ensure(holds: bool, reason: impl std::fmt::Display) -> Result<(), String> {
    match holds {
        true => Ok(()),
        false => Err(reason.to_string()),
    }
}

/// The words of a line as numbers or the like, or a reason to reject it.
pub fn parse_words<T: std::str::FromStr>(line: &str) -> Result<Vec<T>, String> {
    let parse = |word: &str| word.parse().map_err(|_| format!("can't read `{:.40}`", word));
    line.split_whitespace().map(parse).collect()
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}
