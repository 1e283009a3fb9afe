//! Finds a judge's version of rustc among those of rustup, which is never asked: it might download.

use super::settings::Release;
use crate::basics::files;
use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// The rustc of one of rustup's toolchains.
struct Compiler {
    rustc: PathBuf,
    /// Such as `1.75.0` or `1.90.0-nightly`.
    version: String,
}

static INSTALLED: LazyLock<Vec<Compiler>> = LazyLock::new(|| {
    let Some(home) = rustup_home() else { return Vec::new() };
    let toolchains = home.join("toolchains");
    let mut compilers = Vec::new();
    for name in files::names_in(&toolchains).unwrap_or_default() {
        let rustc = toolchains.join(name).join("bin/rustc");
        let Ok(answer) = Command::new(&rustc).arg("-V").output() else { continue };
        if let Some(version) = String::from_utf8_lossy(&answer.stdout).split(' ').nth(1) {
            compilers.push(Compiler { rustc, version: version.to_owned() });
        }
    }
    compilers
});

fn rustup_home() -> Option<PathBuf> {
    match env::var_os("RUSTUP_HOME") {
        Some(home) => Some(home.into()),
        None => Some(env::home_dir()?.join(".rustup")),
    }
}

/// The path of that release's rustc. A nightly or a beta doesn't count, as it may take other code.
pub fn installed(release: Release) -> Option<PathBuf> {
    let mut stable = INSTALLED.iter().filter(|compiler| !compiler.version.contains('-'));
    let found = stable.find(|compiler| compiler.version.starts_with(&format!("{release}.")))?;
    Some(found.rustc.clone())
}
