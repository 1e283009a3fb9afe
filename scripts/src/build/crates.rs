//! Builds the crates that a solution depends on, and tells which of them its judge has.

use super::cargo::{Artifact, Cargo, CargoProfile};
use crate::basics::{files, Result};
use crate::problem::settings::{series, Settings};
use crate::problem::Problem;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

const WRAPPER_FOR_OLD_RUSTC: &str = include_str!("old-rustc.sh");

/// The built crates of one solution.
#[derive(Clone, Default)]
pub struct Crates {
    /// Those that the solution may name.
    pub direct: Vec<Artifact>,
    /// Where rustc finds the crates that those need in turn.
    folders: BTreeSet<PathBuf>,
}

impl Crates {
    /// Builds them with the solution's own compiler, as no other can use them.
    pub fn build(problem: &Problem) -> Result<Self> {
        let mut crates = Self::default();
        if problem.dependencies.is_empty() {
            return Ok(crates);
        }
        let cargo = Cargo::new(problem, CargoProfile::Release, &problem.settings.rustc)?;
        let mut command = cargo.build_command("rustc");
        // With this last flag, cargo builds all that the solution needs, but not the solution.
        command.args(["--bin", &problem.name, "--", "--print=sysroot"]);
        use_solutions_compiler(&mut command, problem)?;
        let mut libraries = cargo.artifacts(&mut command)?;
        libraries.retain(|artifact| !artifact.is_program);

        crates.folders = libraries.iter().map(|library| library.file.with_file_name("")).collect();
        for dependency in &problem.dependencies {
            // Another crate may bring another version of it, and a macro's crate another build.
            let builds = libraries.iter().filter(|library| library.package == dependency.package);
            let best = builds.max_by_key(|library| {
                let is_for_the_solution = library.file.iter().any(|part| *part == *cargo.host);
                (library.series == series(&dependency.version), is_for_the_solution)
            });
            crates.direct.extend(best.cloned());
        }
        Ok(crates)
    }

    /// Only those that the judge has, or may have.
    pub fn on_the_judge(&self, settings: &Settings) -> Self {
        let mut crates = self.clone();
        crates.direct.retain(|library| objection(library, settings).is_none());
        crates
    }

    /// Gives them to rustc.
    pub fn link(&self, rustc: &mut Command) {
        for library in &self.direct {
            rustc.arg(format!("--extern={}={}", library.name, library.file.display()));
        }
        for folder in &self.folders {
            rustc.arg(format!("-Ldependency={}", folder.display()));
        }
    }
}

/// Why the judge can't provide this crate. `None` if it does, or if that is not known.
pub fn objection(library: &Artifact, settings: &Settings) -> Option<String> {
    let package = &library.package;
    let Some(judges_crates) = &settings.crates else {
        if library.is_from_registry {
            return None;
        }
        return Some(format!("no judge has the local crate {package}"));
    };
    match judges_crates.iter().find(|known| known.package == package) {
        Some(known) if known.series == library.series => None,
        Some(known) => {
            Some(format!("the judge has {package} {}, not {}", known.series, library.series))
        }
        None => Some(format!("the judge lacks the crate {package}")),
    }
}

fn use_solutions_compiler(cargo: &mut Command, problem: &Problem) -> Result<()> {
    let rustc = &problem.settings.rustc;
    cargo.env("RUSTC", rustc);
    let probe = Command::new(rustc).args(["--check-cfg=cfg()", "--print=sysroot"]).output()?;
    if !probe.status.success() {
        let name = format!("old-rustc-{}", files::fingerprint(WRAPPER_FOR_OLD_RUSTC));
        let wrapper = problem.target.join(name);
        if !wrapper.exists() {
            files::create_script(&wrapper, WRAPPER_FOR_OLD_RUSTC)?;
        }
        cargo.env("RUSTC_WRAPPER", wrapper);
    }
    Ok(())
}
