//! The runs as a table of text.

use super::Run;

/// `length` gives the problem's own measure of a path of so many states. The first run's path is
/// taken for a shortest one.
pub fn table<S>(runs: &[Run<S>], length: fn(usize) -> usize) -> String {
    let width = runs.iter().map(|run| run.method.len()).max().unwrap_or(0);
    let row = |[method, length, is_shortest, expanded, time]: [&str; 5]| {
        format!("{method:width$}  {length:>7}  {is_shortest:>8}  {expanded:>9}  {time:>11}")
    };
    let length_of = |run: &Run<S>| run.path.as_ref().map(|path| length(path.len()));
    let shortest = runs.first().and_then(length_of);

    let mut rows = vec![row(["method", "length", "shortest", "expanded", "time"])];
    for run in runs {
        let found = length_of(run);
        let is_shortest = match found {
            None => "-",
            Some(_) if found == shortest => "yes",
            Some(_) => "no",
        };
        let found = found.map_or_else(|| "none".to_owned(), |length| length.to_string());
        let expanded = run.expanded.len().to_string();
        let time = format!("{:.3} ms", 1000.0 * run.time.as_secs_f64());
        rows.push(row([&run.method, &found, is_shortest, &expanded, &time]));
    }
    rows.join("\n")
}
