//! Builds the crates that a problem depends on.

use super::artifacts;
use crate::basics::{cargo::cargo, json::Json, Result};
use crate::problem::{site::series, workspace::Workspace, Problem};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Crate {
    /// As the manifest names it.
    pub package: String,
    /// As code names it.
    pub name: String,
    pub series: String,
    pub library: PathBuf,
}

/// Only the compiler that built a crate can use it.
pub fn build(workspace: &Workspace, problem: &Problem, rustc: Option<&Path>) -> Result<Vec<Crate>> {
    if problem.dependencies.is_empty() {
        return Ok(Vec::new());
    }
    let mut cargo = cargo(&workspace.root, "build");
    cargo.args(["--release", "--package", &problem.name]).envs(rustc.map(|path| ("RUSTC", path)));
    let built = artifacts(&mut cargo)?;
    let found = problem.dependencies.iter().filter_map(|(package, wanted)| {
        // Another crate may bring another version of it.
        let versions = built.iter().filter_map(|artifact| library_of(package, artifact));
        versions.max_by_key(|it| it.series == series(wanted))
    });
    Ok(found.collect())
}

fn library_of(package: &str, artifact: &Json) -> Option<Crate> {
    // An id ends in `#NAME@VERSION`, or in `/NAME#VERSION`.
    let mut id = artifact.get("package_id").text()?.rsplit(['@', '#', '/']);
    let (series, name) =
        (series(id.next()?), artifact.get("target").get("name").text()?.to_owned());
    let library = artifact.get("filenames").items().first()?.text()?.into();
    let is_it = id.next()? == package && !name.starts_with("build-script");
    is_it.then(|| Crate { package: package.to_owned(), name, series, library })
}
