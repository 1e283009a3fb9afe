//! Builds the programs of problems, through cargo.

use crate::basics::{cargo::cargo, json::Json, Result};
use crate::problem::{Problem, Role};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub enum Profile {
    Release,
    /// With overflow checks and debug assertions.
    Checked,
}

/// The programs that compiled, by kind and name: a problem may be named like another's example.
pub struct Built(HashMap<(String, String), PathBuf>);

impl Built {
    pub fn path(&self, problem: &Problem, role: Role) -> Result<&Path> {
        let name = role.program(&problem.name);
        let program = self.0.get(&(kind(role).to_owned(), name.clone()));
        Ok(program.ok_or(format!("{name} does not compile"))?)
    }
}

/// Builds those of the `roles` that each problem has, and goes on past compile errors.
pub fn build<'a>(
    root: &Path,
    problems: impl IntoIterator<Item = &'a Problem>,
    roles: &[Role],
    profile: Profile,
) -> Result<Built> {
    let mut selection = Vec::new();
    for problem in problems {
        for &role in roles.iter().filter(|&&role| problem.has(role)) {
            selection.push(format!("--package={}", problem.name));
            selection.push(format!("--{}={}", kind(role), role.program(&problem.name)));
        }
    }
    if selection.is_empty() {
        return Ok(Built(HashMap::new()));
    }
    let profile = match profile {
        Profile::Release => "--profile=release",
        Profile::Checked => "--profile=checked",
    };
    let flags = [profile, "--keep-going", "--message-format=json-render-diagnostics"];
    let output = cargo(root, "build").args(flags).args(selection).output()?;
    let programs = str::from_utf8(&output.stdout)?.lines().filter_map(|line| {
        let message = Json::parse(line)?;
        let target = message.get("target");
        let (kind, name) =
            (target.get("kind").items().first()?.text()?, target.get("name").text()?);
        Some(((kind.to_owned(), name.to_owned()), message.get("executable").text()?.into()))
    });
    Ok(Built(programs.collect()))
}

fn kind(role: Role) -> &'static str {
    match role {
        Role::Solution => "bin",
        _ => "example",
    }
}
