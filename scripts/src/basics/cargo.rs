//! Starts cargo.

use std::io::{stderr, IsTerminal};
use std::path::Path;
use std::process::{Command, Stdio};

/// Cargo for the workspace in `folder`. Cargo takes its configuration from where it is started, so
/// it always starts in our `root`, wherever the user is.
pub fn cargo(subcommand: &str, folder: &Path, root: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(root).stderr(Stdio::inherit());
    cargo.args([subcommand, "--quiet", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    if stderr().is_terminal() {
        // Cargo then draws its bar in spite of `--quiet`, once a build has taken half a second.
        cargo.env("CARGO_TERM_PROGRESS_WHEN", "always").env("CARGO_TERM_PROGRESS_WIDTH", "60");
    }
    cargo
}
