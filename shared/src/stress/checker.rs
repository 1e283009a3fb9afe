//! The `main` of a checker, for a problem that has several right answers or gives a score.
//!
//! Pick it for `examples/NAME-checker.rs`. It is called with the input, the actual output and the
//! expected output, and exits with 0 to accept or 1 to reject.
//!
//! Give it a function that says why an output is wrong. That function alone judges, so the
//! problem's `float-tolerance`, `ignore-case` and `any-order` don't apply. It gets lines without
//! trailing space or blank lines at the end. A case with no `.out` has no expected lines.
//!
//! A panic is reported as the checker's fault. A failed read of `Input` exits with 1, and so rejects
//! the output. The checker must accept the expected output. If it rejects both outputs, the scripts
//! give the solution no verdict.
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

/// Calls `judge` with the case's input, the solution's lines and the expected lines. An `Err`
/// rejects the output: it prints the reason and exits with status 1.
///
/// Panics unless the program's three arguments name files that it can read.
pub fn check(judge: impl FnOnce(&str, &[&str], &[&str]) -> Result<(), String>) {
    // Editors put a byte-order mark into saved cases. In a solution's output it is a fault.
    let input = read_argument(1).replace('\u{feff}', "");
    let actual = read_argument(2);
    let expected = read_argument(3).replace('\u{feff}', "");
    if let Err(reason) = judge(&input, &lines(&actual), &lines(&expected)) {
        eprintln!("{}", reason);
        std::process::exit(1);
    }
}

/// Like `check`, for a problem where an answer gets a score. It calls `judge` with the case's input
/// and the solution's lines, and prints `Score = 12345` for `Ok(12345)`.
///
/// ```no_run
/// use shared::checker::{ensure, parse_words, score};
///
/// // One line of digits, whose sum is the score.
/// score(|_input, actual| {
///     ensure(actual.len() == 1, "expected one line")?;
///     let digits: Vec<u64> = parse_words(actual[0])?;
///     ensure(digits.iter().all(|&digit| digit < 10), "expected only digits")?;
///     Ok(digits.iter().sum::<u64>())
/// });
/// ```
pub fn score<T: std::fmt::Display>(judge: impl FnOnce(&str, &[&str]) -> Result<T, String>) {
    check(|input, actual, _| {
        let score = judge(input, actual)?;
        println!("Score = {}", score);
        Ok(())
    });
}

/// `Ok` if the condition holds, and otherwise the reason to reject the output.
pub fn ensure(holds: bool, reason: impl std::fmt::Display) -> Result<(), String> {
    if !holds {
        return Err(reason.to_string());
    }
    Ok(())
}

/// The words of a line, each parsed as a `T`, or else the reason to reject the output.
pub fn parse_words<T: std::str::FromStr>(line: &str) -> Result<Vec<T>, String> {
    let parse = |word: &str| word.parse().map_err(|_| format!("can't read `{:.40}`", word));
    line.split_whitespace().map(parse).collect()
}

/// The text of the file that one of the program's arguments names.
fn read_argument(number: usize) -> String {
    const USAGE: &str = "expected three files to read: INPUT ACTUAL EXPECTED";
    let path = std::env::args_os().nth(number).expect(USAGE);
    let bytes = std::fs::read(path).expect(USAGE);
    String::from_utf8_lossy(&bytes).into_owned()
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}
