//! Starts cargo on the workspace.

use std::io::IsTerminal;
use std::path::Path;
use std::process::{Command, Stdio};

pub fn cargo(root: &Path, subcommand: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--quiet", "--manifest-path"]).arg(root.join("Cargo.toml"));
    if std::io::stderr().is_terminal() {
        // Cargo then draws its bar in spite of `--quiet`, once a build has taken half a second.
        cargo.env("CARGO_TERM_PROGRESS_WHEN", "always").env("CARGO_TERM_PROGRESS_WIDTH", "60");
    }
    cargo.stderr(Stdio::inherit());
    cargo
}
