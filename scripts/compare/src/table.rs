//! The runs as a table of text.

use super::Run;

/// `length` gives the problem's own measure of a path of so many states.
pub fn table<S>(runs: &[Run<S>], length: fn(usize) -> usize) -> String {
    let width = runs.iter().map(|run| run.method.len()).max().unwrap_or(0);
    let row = |[method, length, shortest, expanded, time]: [&str; 5]| {
        format!("{method:width$}  {length:>7}  {shortest:>8}  {expanded:>9}  {time:>11}")
    };
    let found = |run: &Run<S>| run.path.as_ref().map(|path| length(path.len()));
    let mut rows = vec![row(["method", "length", "shortest", "expanded", "time"])];
    for run in runs {
        let (length, shortest) = match found(run) {
            None => ("none".to_owned(), "-"),
            Some(length) if Some(length) == found(&runs[0]) => (length.to_string(), "yes"),
            Some(length) => (length.to_string(), "no"),
        };
        let time = format!("{:.3} ms", 1000.0 * run.time.as_secs_f64());
        rows.push(row([&run.method, &length, shortest, &run.expanded.len().to_string(), &time]));
    }
    rows.join("\n")
}
