//! Tells whether a problem is scored, and finds the tools of an AtCoder Heuristic Contest.

use super::{Problem, Role};
use std::path::{Path, PathBuf};

/// The folder that `tools.zip` unpacks to, if it holds any of these files.
pub fn tools_among(files: &[PathBuf]) -> Option<&Path> {
    let scores = |file: &&PathBuf| {
        ["src/bin/vis.rs", "src/bin/tester.rs"].iter().any(|it| file.ends_with(it))
    };
    files.iter().filter(scores).min()?.ancestors().nth(3)
}

impl Problem {
    /// Where its rules are silent, the source of its checker or its interactor tells.
    pub fn is_scored(&self) -> bool {
        self.tools.is_some() || self.rules.scored.unwrap_or(self.has_a_scorer)
    }

    pub fn has_tool(&self, role: Role) -> bool {
        let has = |file| self.tools.iter().any(|tools| tools.join("src/bin").join(file).exists());
        match role {
            Role::Checker => has("vis.rs") && !has("tester.rs"),
            Role::Interactor => has("tester.rs"),
            _ => role == Role::Generator && has("gen.rs"),
        }
    }
}

/// Whether the source of that problem's checker or interactor gives a score.
pub fn has_a_scorer(folder: &Path, name: &str) -> bool {
    let source = |role: Role| std::fs::read_to_string(folder.join(role.file(name)));
    [Role::Checker, Role::Interactor].into_iter().flat_map(source).any(|it| gives_a_score(&it))
}

// It prints the line by itself, or calls `score` of `shared::checker` in place of `check`.
fn gives_a_score(source: &str) -> bool {
    let lines = source.lines().flat_map(|line| line.split("//").next());
    let code = String::from_iter(lines.flat_map(str::split_whitespace));
    let calls =
        |name| ["{", ";", "checker::"].iter().any(|it| code.contains(&format!("{it}{name}(")));
    let compares = calls("check") && !code.contains("fncheck(");
    code.contains("println!(\"Score=") || code.contains("checker") && calls("score") && !compares
}
