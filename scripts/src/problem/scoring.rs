//! Tells from its source whether a problem's own checker or interactor gives a score.

use super::Role;
use std::fs;
use std::path::Path;

/// `folder` is that of the problem `name`.
pub fn has_scoring_source(folder: &Path, name: &str) -> bool {
    [Role::Checker, Role::Interactor].into_iter().any(|role| {
        let source = fs::read_to_string(folder.join(role.file(name))).unwrap_or_default();
        gives_a_score(&source)
    })
}

/// Whether the source prints `Score = N` by itself, or calls `score` of `shared::checker` in place
/// of `check`. The patterns have no spaces, as those are taken out first.
fn gives_a_score(source: &str) -> bool {
    let code = without_comments_and_spaces(source);
    let prints_a_score = code.contains("println!(\"Score=");
    let calls_score = code.contains("checker") && calls(&code, "score");
    let calls_check = calls(&code, "check") && !code.contains("fncheck(");
    prints_a_score || (calls_score && !calls_check)
}

fn without_comments_and_spaces(source: &str) -> String {
    let lines = source.lines().filter_map(|line| line.split("//").next());
    lines.flat_map(str::split_whitespace).collect()
}

/// Whether a statement starts with a call of `function`, or a path through `checker` ends in one.
fn calls(code: &str, function: &str) -> bool {
    ["{", ";", "checker::"].iter().any(|before| code.contains(&format!("{before}{function}(")))
}
