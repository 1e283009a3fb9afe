//! Compiles the user's files as they stand, since rustc can't suggest a name that a bundle lacks.

use super::crates::Crates;
use super::rustc;
use crate::problem::settings::Edition;
use crate::problem::Problem;
use std::path::Path;
use std::process::Command;

const EDITION_OF_SNIPPETS: Edition = 2021;
/// These forbid an impl for another crate's type, which a bundle allows.
const ERRORS_ACROSS_CRATES: [&str; 2] = ["[E0116]", "[E0117]"];

/// `None` if the solution compiles so, or if its errors would not be those of its bundle.
pub fn own_errors(problem: &Problem, crates: &Crates) -> Option<String> {
    let snippets = Path::new("shared/src/lib.rs");
    let mut library = type_check(problem, snippets, EDITION_OF_SNIPPETS, &Crates::default());
    library.args(["--crate-type=lib", "--crate-name=shared"]);
    if !library.output().ok()?.status.success() {
        return None;
    }
    let main = problem.folder.strip_prefix(&problem.root).ok()?.join("src/main.rs");
    let mut solution = type_check(problem, &main, problem.settings.edition, crates);
    let run = solution.arg("--extern=shared").output().ok()?;
    let messages = String::from_utf8_lossy(&run.stderr).into_owned();
    if run.status.success() || ERRORS_ACROSS_CRATES.iter().any(|code| messages.contains(code)) {
        return None;
    }
    Some(messages)
}

/// `file` is a path from the workspace's root.
fn type_check(problem: &Problem, file: &Path, edition: Edition, crates: &Crates) -> Command {
    let folder = problem.target.join("solutions").join(&problem.name).join("own");
    let mut command = rustc::command(&problem.settings.rustc, crates);
    command.current_dir(&problem.root).arg(file).arg(format!("--edition={edition}"));
    if let Some(name) = problem.settings.cfg {
        command.arg(format!("--cfg={name}"));
    }
    command.args(["--emit=metadata", "--out-dir"]).arg(&folder).arg("-L").arg(&folder);
    command
}
