//! Has cargo build parts of a problem, so that neither its configuration nor file times mislead it.

use crate::basics::{files, json::Json, Result};
use crate::problem::{settings::series, Problem};
use crate::process::lock;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A library or a program that cargo has built.
#[derive(Clone)]
pub struct Artifact {
    /// As a manifest names it.
    pub package: String,
    pub series: String,
    /// As code names it.
    pub name: String,
    pub file: PathBuf,
    pub is_from_registry: bool,
    pub is_program: bool,
    /// Whether cargo has kept it from an earlier build.
    is_fresh: bool,
    /// The first file of its source.
    source: PathBuf,
}

/// Those of the workspace's manifest.
#[derive(Clone, Copy)]
pub enum CargoProfile {
    Release,
    Checked,
}

impl CargoProfile {
    fn name(self) -> &'static str {
        match self {
            Self::Release => "release",
            Self::Checked => "checked",
        }
    }
}

/// Cargo for one problem, in one profile. While it lives, no other script builds in that profile.
pub struct Cargo<'a> {
    problem: &'a Problem,
    profile: CargoProfile,
    pub host: String,
    _turn: File,
}

impl<'a> Cargo<'a> {
    pub fn new(problem: &'a Problem, profile: CargoProfile, rustc: &Path) -> Result<Self> {
        let host = host(rustc)?;
        let turn = lock(&problem.target.join(format!("cargo-{}.lock", profile.name())))?;
        problem.mirror.take_over_versions()?;
        Ok(Self { problem, profile, host, _turn: turn })
    }

    /// A command for `artifacts`. It goes on past compile errors, which it prints.
    pub fn build_command(&self, subcommand: &str) -> Command {
        let mut command = self.command(subcommand);
        command.args(["--keep-going", "--message-format=json-render-diagnostics"]);
        command.args(["--package", &self.problem.name]);
        command
    }

    fn command(&self, subcommand: &str) -> Command {
        let mut command = self.problem.mirror.cargo(subcommand);
        set_up_build(&mut command, &self.host, &self.problem.target.join("cargo"));
        command.args(["--profile", self.profile.name()]);
        command
    }

    /// Runs a build. Cargo goes by file times, and so misses a source that was replaced by an
    /// older one. Such a package is cleaned and built again.
    pub fn artifacts(&self, build: &mut Command) -> Result<Vec<Artifact>> {
        loop {
            let output = build.output()?.stdout;
            let messages = str::from_utf8(&output)?.lines().filter_map(Json::parse);
            let artifacts: Vec<_> = messages.filter_map(|json| Artifact::read(&json)).collect();
            let mut stale = Vec::new();
            for artifact in artifacts.iter().filter(|artifact| !artifact.is_from_registry) {
                let has_changed = artifact.record_sources()?;
                if has_changed && artifact.is_fresh {
                    stale.push(format!("--package={}", artifact.package));
                }
            }
            if stale.is_empty() {
                return Ok(artifacts);
            }
            if !self.command("clean").args(stale).status()?.success() {
                return Err("cargo can't remove an outdated build".into());
            }
        }
    }
}

/// Overrides each part of the user's configuration under which what cargo builds would not run
/// here, or could not be linked to a solution that plain rustc builds.
pub fn set_up_build(cargo: &mut Command, host: &str, target_folder: &Path) {
    cargo.args(["--target", host]);
    cargo.args(["--config=profile.release.panic='unwind'", "--config=profile.release.lto=false"]);
    cargo.env("CARGO_TARGET_DIR", target_folder).env("CARGO_ENCODED_RUSTFLAGS", "");
}

/// The platform that this compiler builds for by default.
pub fn host(rustc: &Path) -> Result<String> {
    let answer = files::at(rustc, Command::new(rustc).arg("-vV").output())?;
    let facts = String::from_utf8_lossy(&answer.stdout);
    match facts.lines().find_map(|line| line.strip_prefix("host: ")) {
        Some(host) => Ok(host.to_owned()),
        None => Err(format!("{rustc:?} does not run").into()),
    }
}

impl Artifact {
    /// `None` if cargo's message is about anything else, or about a build script.
    fn read(message: &Json) -> Option<Self> {
        let target = message.get("target");
        let name = target.get("name").text()?;
        if name.starts_with("build-script") {
            return None;
        }
        // An id ends in `#NAME@VERSION`, or in `/NAME#VERSION`.
        let id = message.get("package_id").text()?;
        let mut last_words = id.rsplit(['@', '#', '/']);
        let version = last_words.next()?;
        let package = last_words.next()?;
        Some(Self {
            package: package.to_owned(),
            series: series(version),
            name: name.to_owned(),
            file: message.get("filenames").items().first()?.text()?.into(),
            is_from_registry: !id.starts_with("path+") && !id.starts_with("git+"),
            is_program: message.get("executable").text().is_some(),
            is_fresh: message.get("fresh").is_true(),
            source: target.get("src_path").text()?.into(),
        })
    }

    /// Notes the content of its sources beside it. Says whether an earlier note had another.
    fn record_sources(&self) -> Result<bool> {
        let contents: BTreeSet<Vec<u8>> = self.sources()?.iter().flat_map(fs::read).collect();
        let current = files::fingerprint(contents);
        let note = self.file.with_extension("sources");
        let earlier = fs::read_to_string(&note).ok();
        files::at(&note, fs::write(&note, &current))?;
        Ok(earlier.is_some_and(|earlier| earlier != current))
    }

    fn sources(&self) -> Result<Vec<PathBuf>> {
        if !self.is_program {
            let folder = self.source.with_file_name("");
            return Ok(files::below(&folder)?.iter().map(|file| folder.join(file)).collect());
        }
        // Beside a program lies a rule for make: `PROGRAM: SOURCE...`, with each space in a path
        // after a backslash.
        let rule = fs::read_to_string(self.file.with_extension("d")).unwrap_or_default();
        let rule = rule.trim_end().replace("\\ ", "\0");
        Ok(rule.split(' ').skip(1).map(|path| path.replace('\0', " ").into()).collect())
    }
}
