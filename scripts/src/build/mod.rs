//! Builds the programs of problems, through cargo.

pub mod crates;
pub mod rustc;

use crate::basics::{cargo::cargo, files, json::Json, Result};
use crate::problem::{workspace::Workspace, Problem, Role};
use crate::process::scratch::Scratch;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy)]
pub enum Profile {
    Release,
    /// With overflow checks and debug assertions.
    Checked,
}

/// Our own copies of the programs that compiled, which no other script's build can replace.
pub struct Built {
    // By kind and name, as a problem may be named like another's example.
    programs: HashMap<String, PathBuf>,
    pub scratch: Scratch,
}

impl Built {
    pub fn path(&self, problem: &Problem, role: Role) -> Result<&Path> {
        let name = role.program(&problem.name);
        let program = self.programs.get(&format!("{}.{name}", kind(role)));
        Ok(program.ok_or(format!("{name} does not compile"))?)
    }
}

/// Builds those of the `roles` that each problem has, and goes on past compile errors.
pub fn build<'a>(
    workspace: &Workspace,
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
    let mut built = Built { programs: HashMap::new(), scratch: Scratch::new(&workspace.target)? };
    if selection.is_empty() {
        return Ok(built);
    }
    let profile = match profile {
        Profile::Release => "--profile=release",
        Profile::Checked => "--profile=checked",
    };
    for artifact in artifacts(cargo(&workspace.root, "build").arg(profile).args(selection))? {
        let target = artifact.get("target");
        let kind = target.get("kind").items().first().and_then(Json::text).unwrap_or("");
        if let Some(program) = artifact.get("executable").text() {
            let key = format!("{kind}.{}", target.get("name").text().unwrap_or(""));
            files::at(program.as_ref(), std::fs::copy(program, built.scratch.path(&key)))?;
            built.programs.insert(key.clone(), built.scratch.path(&key));
        }
    }
    Ok(built)
}

// What cargo says of each thing that it builds. It goes on past compile errors.
fn artifacts(cargo: &mut Command) -> Result<Vec<Json>> {
    let output =
        cargo.args(["--keep-going", "--message-format=json-render-diagnostics"]).output()?;
    Ok(str::from_utf8(&output.stdout)?.lines().flat_map(Json::parse).collect())
}

fn kind(role: Role) -> &'static str {
    match role {
        Role::Solution => "bin",
        _ => "example",
    }
}
