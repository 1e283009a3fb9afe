//! Starts cargo on the workspace.

use std::path::Path;
use std::process::{Command, Stdio};

pub fn cargo(root: &Path, subcommand: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--quiet", "--manifest-path"]).arg(root.join("Cargo.toml"));
    cargo.stderr(Stdio::inherit());
    cargo
}
