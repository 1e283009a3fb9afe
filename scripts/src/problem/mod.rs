//! A problem as it is stored: its folder, its judge's rules and its cases.

pub mod address;
pub mod cases;
mod fail;
pub mod kit;
mod layouts;
pub mod make;
mod manifest;
pub mod mirror;
pub mod name;
mod role;
pub mod rules;
mod scoring;
pub mod settings;
pub mod site;
mod toolchains;
pub mod workspace;

pub use fail::Fail;
pub use role::Role;

use crate::basics::{files, Result};
use std::path::PathBuf;

/// All that the scripts know of a problem, except for its cases.
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub testdata: PathBuf,
    /// The workspace's folder, and the folder for builds.
    pub root: PathBuf,
    pub target: PathBuf,
    /// The workspace as cargo sees it for this problem.
    pub mirror: mirror::Mirror,
    pub rules: rules::Rules,
    /// Those of its judge, except where its rules say otherwise.
    pub settings: settings::Settings,
    /// The crates beside `shared` that its solution may use.
    pub dependencies: Vec<Dependency>,
    /// A heuristic contest's kit, if one is unpacked among its cases.
    pub kit: Option<kit::Kit>,
    /// The helpers that it has among its examples.
    examples: Vec<Role>,
    /// Whether the source of its own checker or interactor gives a score.
    has_scoring_source: bool,
}

/// A crate that a problem's manifest asks for.
pub struct Dependency {
    pub package: String,
    /// As the manifest asks for it, such as `^0.5`.
    pub version: String,
}

impl Problem {
    /// Whether a helper among its examples acts in this role. With a kit, only the kit judges.
    pub fn has_own_helper(&self, role: Role) -> bool {
        let judges = matches!(role, Role::Checker | Role::Interactor | Role::Brute);
        self.examples.contains(&role) && !(judges && self.kit.is_some())
    }

    /// Whether a program of its kit acts in this role.
    pub fn has_kit_helper(&self, role: Role) -> bool {
        self.kit.as_ref().is_some_and(|kit| kit.roles.contains(&role))
    }

    pub fn has_any_helper(&self, role: Role) -> bool {
        self.has_own_helper(role) || self.has_kit_helper(role)
    }

    /// Whether each answer must get a score.
    pub fn is_scored(&self) -> bool {
        self.kit.is_some() || self.rules.scored.unwrap_or(self.has_scoring_source)
    }

    /// The files in its folder that look like programs, though no script runs them.
    pub fn idle_programs(&self) -> Result<Vec<String>> {
        let helpers = Role::HELPERS.into_iter().filter(|&role| self.has_own_helper(role));
        let helper_files: Vec<String> = helpers.map(|role| role.file(&self.name)).collect();
        let mut idle = Vec::new();
        for file in files::below(&self.folder)? {
            let file = file.display().to_string();
            // What lies in any other folder may be a module.
            let is_program = file.ends_with(".rs") && !file.replace("examples/", "").contains('/');
            if is_program && !helper_files.contains(&file) {
                idle.push(file);
            }
        }
        Ok(idle)
    }
}
