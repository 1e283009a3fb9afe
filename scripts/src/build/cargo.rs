//! Has cargo build helpers and crates, and catches the changes that it misses by going by times.

use crate::basics::{cargo::cargo, files, json::Json, Result};
use crate::problem::{settings::series, Problem, Role};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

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
    is_program: bool,
}

/// A wrapped sum in one of these would give a wrong verdict, so only a comparison has no checks.
pub fn examples(problems: &[&Problem], roles: &[Role]) -> Result<Vec<Artifact>> {
    let mut selection = Vec::new();
    for problem @ Problem { name, .. } in problems {
        for role in roles.iter().filter(|&&role| role != Role::Solution && problem.has(role)) {
            selection.extend([format!("-p{name}"), format!("--example={}", role.program(name))]);
        }
    }
    let profile = if roles == [Role::Compare] { "release" } else { "checked" };
    let build = || artifacts(problems[0], "build", profile, &selection);
    let built = (!selection.is_empty()).then(build).transpose()?;
    Ok(built.into_iter().flatten().filter(|it| it.is_program).collect())
}

/// Those that the solution depends on, by its own compiler, as no other can use them.
pub fn crates(problem: &Problem) -> Result<Vec<Artifact>> {
    if problem.dependencies.is_empty() {
        return Ok(Vec::new());
    }
    // With this last flag, cargo builds all that the solution needs, but not the solution.
    let flags = ["-p", &problem.name, "--bin", &problem.name, "--", "--print=sysroot"];
    let built = artifacts(problem, "rustc", "release", &flags.map(str::to_owned))?;
    let found = problem.dependencies.iter().filter_map(|(package, wanted)| {
        // Another crate may bring another version of it.
        let versions = built.iter().filter(|it| it.package == *package && !it.is_program);
        versions.max_by_key(|it| it.series == series(wanted)).cloned()
    });
    Ok(found.collect())
}

// It goes on past compile errors.
fn artifacts(of: &Problem, verb: &str, profile: &str, flags: &[String]) -> Result<Vec<Artifact>> {
    let (root, mut command) = (&of.root, cargo(&of.root, verb));
    command.args(["--keep-going", "--message-format=json-render-diagnostics"]);
    command.args(["--profile", profile]).args(flags);
    if verb == "rustc" {
        let rustc = &of.settings.rustc;
        // Cargo always passes this flag, which was unstable before 1.80.
        let probe = Command::new(rustc).args(["--check-cfg=cfg()", "--print=sysroot"]).output();
        let is_old = probe.is_ok_and(|answer| !answer.status.success());
        let unlock = [("RUSTC_BOOTSTRAP", "1"), ("RUSTFLAGS", "-Zunstable-options")];
        command.env("RUSTC", rustc).envs(unlock.into_iter().filter(|_| is_old));
    }
    loop {
        let (output, mut all, mut stale) = (command.output()?.stdout, Vec::new(), Vec::new());
        for message in str::from_utf8(&output)?.lines().flat_map(Json::parse) {
            let Some(artifact) = read(&message) else { continue };
            let is_stale = !artifact.is_from_registry && was_missed(&artifact, &message)?;
            stale.extend(is_stale.then(|| format!("--package={}", artifact.package)));
            all.push(artifact);
        }
        if stale.is_empty() {
            return Ok(all);
        }
        let cleaned = cargo(root, "clean").args(["--profile", profile]).args(stale).status()?;
        cleaned.success().then_some(()).ok_or("cargo can't remove an outdated build")?;
    }
}

fn read(message: &Json) -> Option<Artifact> {
    // An id ends in `#NAME@VERSION`, or in `/NAME#VERSION`.
    let id = message.get("package_id").text()?;
    let mut words = id.rsplit(['@', '#', '/']);
    let (series, package) = (series(words.next()?), words.next()?.to_owned());
    let name = message.get("target").get("name").text()?.to_owned();
    let file = message.get("filenames").items().first()?.text()?.into();
    let is_from_registry = !id.starts_with("path+") && !id.starts_with("git+");
    let is_program = message.get("executable").text().is_some();
    let artifact = Artifact { package, series, name, file, is_from_registry, is_program };
    Some(artifact).filter(|it| !it.name.starts_with("build-script"))
}

// Whether cargo kept it, though its sources are not those of the last time.
fn was_missed(Artifact { file, is_program, .. }: &Artifact, message: &Json) -> Result<bool> {
    let sources = if *is_program {
        let rule = fs::read_to_string(file.with_extension("d")).unwrap_or_default();
        let rule = rule.trim_end().replace("\\ ", "\0");
        Vec::from_iter(rule.split(' ').skip(1).map(|it| PathBuf::from(it.replace('\0', " "))))
    } else {
        let root = Path::new(message.get("target").get("src_path").text().unwrap_or(""));
        files::below(&root.with_file_name(""))?.iter().map(|it| root.with_file_name(it)).collect()
    };
    let now = files::fingerprint(BTreeSet::from_iter(sources.iter().flat_map(fs::read)));
    let note = file.with_extension("sources");
    let before = fs::read_to_string(&note).unwrap_or_default();
    files::at(&note, if before == now { Ok(()) } else { fs::write(&note, &now) })?;
    Ok(!before.is_empty() && before != now && *message.get("fresh") == Json::Bool(true))
}
