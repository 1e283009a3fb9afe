//! Builds the programs that a problem has beside its solution.

use super::cargo::{Cargo, CargoProfile};
use super::kit;
use crate::basics::{files, Result};
use crate::problem::{Fail, Problem, Role};
use crate::process::scratch::Scratch;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The program in each role. No other script's build can replace one.
pub type Helpers = HashMap<Role, PathBuf>;

/// Builds those of the `roles` that the problem has. Its own get overflow checks, as a wrapped sum
/// in one of them would give a wrong verdict.
pub fn build(problem: &Problem, roles: &[Role], scratch: &Scratch) -> Result<Helpers, Fail> {
    let mut own_roles = roles.to_vec();
    own_roles.retain(|&role| problem.has_own_helper(role) && !problem.has_kit_helper(role));
    let mut helpers = examples(problem, &own_roles, CargoProfile::Checked, scratch)?;
    if let Some(kit) = &problem.kit {
        for &role in roles.iter().filter(|role| kit.roles.contains(role)) {
            helpers.insert(role, kit::helper(problem, kit, role)?);
        }
    }
    Ok(helpers)
}

/// The program for `compare.sh`. It measures times, and so has no checks.
pub fn build_comparison(problem: &Problem, scratch: &Scratch) -> Result<PathBuf, Fail> {
    let helpers = examples(problem, &[Role::Compare], CargoProfile::Release, scratch)?;
    Ok(helpers[&Role::Compare].clone())
}

/// Builds the problem's examples in these roles, and copies them into `scratch`.
fn examples(
    problem: &Problem,
    roles: &[Role],
    profile: CargoProfile,
    scratch: &Scratch,
) -> Result<Helpers, Fail> {
    let mut helpers = Helpers::new();
    if roles.is_empty() {
        return Ok(helpers);
    }
    let cargo = Cargo::new(problem, profile, Path::new("rustc"))?;
    let mut command = cargo.build_command("build");
    for role in roles {
        command.args(["--example", &role.program(&problem.name)]);
    }
    let artifacts = cargo.artifacts(&mut command)?;
    for &role in roles {
        let program = role.program(&problem.name);
        let Some(built) = artifacts.iter().find(|built| built.is_program && built.name == program)
        else {
            return Err(Fail::HelperDoesNotCompile { program });
        };
        let copy = scratch.unique_path();
        files::at(&built.file, fs::copy(&built.file, &copy))?;
        helpers.insert(role, copy);
    }
    Ok(helpers)
}
