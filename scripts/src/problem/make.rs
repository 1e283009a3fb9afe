//! Writes a problem's files from `templates`. It neither builds nor prints.

use super::rules::Rules;
use super::Role;
use crate::basics::{files, Result};
use crate::process::uninterrupted;
use std::fs;
use std::path::Path;

/// `name` is one that `name::Taken` allows, and `helpers` are the programs beside the solution.
pub fn make(root: &Path, name: &str, rules: &Rules, helpers: &[Role]) -> Result<()> {
    let (folder, testdata) = (root.join("problems").join(name), root.join("testdata").join(name));
    files::at(&testdata, fs::create_dir_all(&testdata))?;
    // Half a folder in `problems` would stop cargo for every problem, so it moves there whole.
    let draft = root.join(format!(".new-{}", std::process::id()));
    let manifest = include_str!("../../templates/manifest.toml").replace("NAME", name);
    let write = || {
        files::create(&draft.join("Cargo.toml"), manifest.replace("# RULES", &rules.to_toml()))?;
        for &role in [Role::Solution].iter().chain(helpers) {
            let source = program(role, name, rules, helpers.contains(&Role::Interactor));
            files::create(&draft.join(role.file(name)), source)?;
        }
        files::at(&folder, fs::rename(&draft, &folder))
    };
    uninterrupted(|| write().inspect_err(|_| _ = fs::remove_dir_all(&draft)))
}

/// The source that a program starts from.
pub fn program(role: Role, name: &str, rules: &Rules, is_interactive: bool) -> String {
    let header = match (role, &rules.url) {
        (Role::Brute, _) => "The plainest method that is surely right, for small inputs.".into(),
        (_, Some(url)) => format!("{}: <{url}>", rules.title.as_deref().unwrap_or(name).trim()),
        (_, None) => name.to_owned(),
    };
    // Escaped, so that no character can end the comment.
    let escaped = header.chars().map(|letter| match letter {
        '"' | '\'' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    });
    template(role, rules.leetcode, is_interactive).replace("TITLE", &String::from_iter(escaped))
}

fn template(role: Role, is_leetcode: bool, is_interactive: bool) -> &'static str {
    use Role::{Checker, Compare, Generator, Interactor, Solution};
    match role {
        Solution if is_interactive => include_str!("../../templates/interactive.rs"),
        Generator if is_interactive => include_str!("../../templates/interactive-generator.rs"),
        Generator if is_leetcode => include_str!("../../templates/leetcode-generator.rs"),
        Generator => include_str!("../../templates/generator.rs"),
        Interactor => include_str!("../../templates/interactor.rs"),
        Checker => include_str!("../../templates/checker.rs"),
        Compare => unreachable!("no flag asks for a comparison"),
        _ if is_leetcode => include_str!("../../templates/leetcode.rs"),
        _ => include_str!("../../templates/solution.rs"),
    }
}
