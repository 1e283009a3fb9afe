//! Finds a judge's version of rustc among those of rustup, which is never asked: it might download.

use std::{env, path::PathBuf, process::Command};

/// `release` is the version's middle number.
pub fn installed(release: u16) -> Option<PathBuf> {
    let home = env::var_os("RUSTUP_HOME").map(PathBuf::from);
    let home = home.or(env::home_dir().map(|it| it.join(".rustup")))?;
    let toolchains = home.join("toolchains").read_dir().ok()?.flatten();
    toolchains.map(|it| it.path().join("bin/rustc")).find(|rustc| {
        let answer = Command::new(rustc).arg("-V").output().map(|it| it.stdout).unwrap_or_default();
        // A nightly or a beta may take other code than the release.
        let version = answer.split(|&byte| byte == b' ').nth(1).unwrap_or_default();
        version.starts_with(format!("1.{release}.").as_bytes()) && !version.contains(&b'-')
    })
}
