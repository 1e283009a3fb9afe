//! Builds the tools of an AtCoder Heuristic Contest, once, in a copy that is its own workspace.

use super::Built;
use crate::basics::{cargo::cargo, files, Result};
use crate::problem::{Problem, Role};
use crate::process::lock;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

const ADAPTER: &str = include_str!("tools.sh");

impl Built {
    /// What acts in this role: one of the contest's tools, or else the problem's own helper.
    pub fn program(&self, problem: &Problem, role: Role) -> Result<Option<PathBuf>> {
        match problem.tools.as_ref().filter(|_| problem.has_tool(role)) {
            Some(tools) => Ok(Some(build(tools, &problem.target)?.join(role.program("tools")))),
            None => problem.has(role).then(|| Ok(self.helper(problem, role)?.into())).transpose(),
        }
    }
}

fn build(tools: &Path, target: &Path) -> Result<PathBuf> {
    let mut sources = Vec::new();
    for file in files::below(tools)?.into_iter().filter(|file| !file.starts_with("target")) {
        let is_code = file.extension().is_some_and(|it| it == "rs" || it == "toml" || it == "lock");
        if is_code || file.starts_with("src") {
            sources.push((files::read(&tools.join(&file))?, file));
        }
    }
    let copy = target.join("tools").join(files::fingerprint((&sources, ADAPTER)));
    let _turn = files::at(target, File::create(target.join("tools.lock")).inspect(lock))?;
    if copy.join("done").exists() {
        return Ok(copy);
    }
    eprintln!("building {}, once", tools.display());
    let _ = fs::remove_dir_all(&copy);
    for (mut text, file) in sources {
        if file == Path::new("Cargo.toml") && !str::from_utf8(&text)?.contains("[workspace") {
            text.extend(b"\n[workspace]\n");
        }
        files::create(&copy.join(file), text)?;
    }
    for name in ["tools-checker", "tools-interactor", "tools-generator", "bridge"] {
        files::create(&copy.join(name), ADAPTER)?;
        fs::set_permissions(copy.join(name), Permissions::from_mode(0o755))?;
    }
    let mut command = cargo(&copy, "build");
    // Today's lints may refuse an old contest's code.
    command.args(["--release", "--target-dir"]).arg(&copy).env("RUSTFLAGS", "--cap-lints=allow");
    command
        .status()?
        .success()
        .then_some(())
        .ok_or(format!("{} does not build", tools.display()))?;
    files::create(&copy.join("done"), "").map(|()| copy)
}
