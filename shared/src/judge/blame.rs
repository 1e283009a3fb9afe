//! Tells a misread case from a bad output, for the readers that checkers and interactors use.
//!
//! Such a program is called with files: the case's input, the solution's output or a log, and the
//! expected output. Status 1 blames the solution, so a reader of the case must not fail with it.

const REFUSED: i32 = 1;
/// What testlib exits with when the checker itself fails.
const MISREAD: i32 = 3;

/// The files that the first three arguments name, each read once.
pub(super) fn files() -> [Option<&'static str>; 3] {
    thread_local!(static FILES: [Option<&'static str>; 3] = [1, 2, 3].map(|at| {
        let bytes = std::fs::read(std::env::args_os().nth(at)?).ok()?;
        // Editors put the mark into saved cases. In a solution's output it is a fault.
        let text = String::from_utf8_lossy(&bytes);
        let text = if at == 2 { text.into_owned() } else { text.replace('\u{feff}', "") };
        Some(&*Box::leak(text.into_boxed_str()))
    }));
    FILES.with(|files| *files)
}

/// The exit status for a reader that fails on `text`.
pub(super) fn status(text: &str) -> i32 {
    let [input, actual, expected] = files().map(Option::unwrap_or_default);
    let is_part = |file: &str| file.as_bytes().as_ptr_range().contains(&text.as_ptr());
    // A copy can only be told by its content, which a solution may have printed too.
    let is_copy = || text.trim_start_matches('\u{feff}') == input && actual.trim() != input.trim();
    match is_part(input) || is_part(expected) || (!input.is_empty() && is_copy()) {
        true => MISREAD,
        false => REFUSED,
    }
}
