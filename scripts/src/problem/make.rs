//! Writes a problem's files from `templates`. It neither builds nor prints.

use super::rules::{Form, Rules};
use super::{Problem, Role};
use crate::basics::{files, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Description {
    /// One that `name::Taken` allows.
    pub name: String,
    pub rules: Rules,
    /// The programs beside the solution.
    pub helpers: Vec<Role>,
}

/// Returns the source files, by their paths within the problem's folder.
pub fn make(
    root: &Path,
    Description { name, rules, helpers }: &Description,
) -> Result<Vec<PathBuf>> {
    let (folder, testdata) = (root.join("problems").join(name), root.join("testdata").join(name));
    files::at(&testdata, fs::create_dir_all(&testdata))?;
    // Half a folder in `problems` would stop cargo for every problem, so it moves there whole.
    let draft = root.join(format!(".new-{}", std::process::id()));
    let manifest = include_str!("../../templates/manifest.toml").replace("NAME", name);
    let is_interactive = helpers.contains(&Role::Interactor);
    let made =
        files::create(&draft.join("Cargo.toml"), manifest.replace("# RULES", &rules.to_toml()))
            .and_then(|()| {
                write_programs(
                    &draft,
                    name,
                    rules,
                    is_interactive,
                    &[&[Role::Solution], &helpers[..]].concat(),
                )
            })
            .and_then(|made| files::at(&folder, fs::rename(&draft, &folder)).map(|()| made));
    let _ = fs::remove_dir_all(draft);
    made
}

/// The same for the helpers of a problem that exists.
pub fn add_helpers(problem: &Problem, helpers: &[Role]) -> Result<Vec<PathBuf>> {
    let is_interactive = problem.has(Role::Interactor) || helpers.contains(&Role::Interactor);
    write_programs(&problem.folder, &problem.name, &problem.rules, is_interactive, helpers)
}

fn write_programs(
    folder: &Path,
    name: &str,
    rules: &Rules,
    is_interactive: bool,
    roles: &[Role],
) -> Result<Vec<PathBuf>> {
    let write = |&role: &Role| {
        let file = PathBuf::from(match role {
            Role::Solution => "src/main.rs".to_owned(),
            _ => format!("examples/{}.rs", role.program(name)),
        });
        let header = match (role, &rules.url) {
            (Role::Brute, _) => {
                "The plainest method that is surely right, for small inputs.".into()
            }
            (_, Some(url)) => format!("{}: <{url}>", rules.title.as_deref().unwrap_or(name).trim()),
            (_, None) => name.to_owned(),
        };
        let header: String = header.chars().map(comment_safe).collect();
        files::create(
            &folder.join(&file),
            template(role, rules.form, is_interactive).replace("TITLE", &header),
        )?;
        Ok(file)
    };
    roles.iter().map(write).collect()
}

fn template(role: Role, form: Form, is_interactive: bool) -> &'static str {
    match (role, form) {
        (Role::Solution, _) if is_interactive => include_str!("../../templates/interactive.rs"),
        (Role::Generator, _) if is_interactive => {
            include_str!("../../templates/interactive-generator.rs")
        }
        (Role::Interactor, _) => include_str!("../../templates/interactor.rs"),
        (Role::Solution | Role::Brute, Form::Program) => {
            include_str!("../../templates/solution.rs")
        }
        (Role::Solution | Role::Brute, Form::LeetCode) => {
            include_str!("../../templates/leetcode.rs")
        }
        (Role::Generator, Form::Program) => include_str!("../../templates/generator.rs"),
        (Role::Generator, Form::LeetCode) => include_str!("../../templates/leetcode-generator.rs"),
        (Role::Checker, _) => include_str!("../../templates/checker.rs"),
        (Role::Compare, _) => unreachable!("no flag asks for a comparison"),
    }
}

// Escaped, so that no character can end the comment.
fn comment_safe(letter: char) -> String {
    if matches!(letter, '"' | '\'' | '\\') {
        letter.into()
    } else {
        letter.escape_debug().to_string()
    }
}
