//! Writes a problem's files from `templates`, or from the user's in `templates/own`.

use super::rules::Rules;
use super::Role;
use crate::basics::{files, Result};
use crate::process::uninterrupted;
use std::fs;
use std::path::Path;

/// A template's name and our text for it.
macro_rules! template {
    ($name:literal) => {
        ($name, include_str!(concat!("../../templates/", $name)))
    };
}

/// `name` is one that `name::Taken` allows, and `helpers` are the programs beside the solution.
pub fn make(root: &Path, name: &str, rules: &Rules, helpers: &[Role]) -> Result<()> {
    let (folder, testdata) = (root.join("problems").join(name), root.join("testdata").join(name));
    // Half a folder in `problems` would stop cargo for every problem, so it moves there whole.
    let draft = root.join(format!(".new-{}", std::process::id()));
    let source = |role| program(root, role, name, rules, helpers);
    let write = || {
        files::create(&draft.join("Cargo.toml"), manifest(root, name, rules)?)?;
        for &role in [Role::Solution].iter().chain(helpers) {
            files::create(&draft.join(role.file(name)), source(role)?)?;
        }
        files::at(&testdata, fs::create_dir_all(&testdata))?;
        files::at(&folder, fs::rename(&draft, &folder))
    };
    uninterrupted(|| write().inspect_err(|_| _ = fs::remove_dir_all(&draft)))
}

fn manifest(root: &Path, name: &str, rules: &Rules) -> Result<String> {
    let mut text = own_or_ours(root, template!("manifest.toml"))?;
    if !text.contains("\"NAME\"") || !text.contains("# RULES") {
        Err("scripts/templates/own/manifest.toml must keep \"NAME\" and the line # RULES")?;
    }
    // So that cargo and an editor take what the judge takes. Our oldest compiler lacks that edition.
    if rules.site().settings(2021).edition == 2024 {
        text = text.replace("edition.workspace = true", "edition = \"2024\"");
        text = text.split_inclusive('\n').filter(|it| !it.starts_with("rust-version.")).collect();
    }
    Ok(text.replace("\"NAME\"", &format!("\"{name}\"")).replacen("# RULES", &rules.to_toml(), 1))
}

fn own_or_ours(root: &Path, (name, ours): (&str, &str)) -> Result<String> {
    let own = root.join("scripts/templates/own").join(name);
    files::at(&own, if own.exists() { fs::read_to_string(&own) } else { Ok(ours.to_owned()) })
}

/// The source that a program starts from. The helpers `all` tell the problem's kind.
pub fn program(root: &Path, role: Role, name: &str, rules: &Rules, all: &[Role]) -> Result<String> {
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
    let text = own_or_ours(root, template(role, rules, all))?;
    let text = if rules.scored == Some(true) { text.replace("// If scored: ", "") } else { text };
    Ok(text.replacen("//! TITLE", &format!("//! {}", String::from_iter(escaped)), 1))
}

fn template(role: Role, rules: &Rules, helpers: &[Role]) -> (&'static str, &'static str) {
    use Role::{Checker, Compare, Generator, Interactor, Solution};
    match role {
        Solution if helpers.contains(&Interactor) => template!("interactive.rs"),
        Generator if helpers.contains(&Interactor) => template!("interactive-generator.rs"),
        Generator if rules.leetcode => template!("leetcode-generator.rs"),
        Generator => template!("generator.rs"),
        Interactor => template!("interactor.rs"),
        Checker if rules.scored == Some(true) => template!("scorer.rs"),
        Checker => template!("checker.rs"),
        Compare => unreachable!("no flag asks for a comparison"),
        _ if rules.leetcode => template!("leetcode.rs"),
        _ => template!("solution.rs"),
    }
}
