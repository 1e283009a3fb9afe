//! Compiles the user's files as they stand, since rustc can't suggest a name that a bundle lacks.

use super::{cargo, rustc::link};
use crate::problem::Problem;
use std::process::Command;

/// `None` if the solution compiles so, or if the errors would be others than its bundle's.
pub fn own_errors(of: &Problem) -> Option<String> {
    let folder = of.target.join(format!("solutions/{}/own", of.name));
    let start = |file: &str, edition| {
        let mut command = Command::new(&of.settings.rustc);
        command.current_dir(&of.root).args([file, &format!("--edition={edition}")]);
        command.args(of.settings.cfg.map(|name| format!("--cfg={name}")));
        command.args(["--emit=metadata", "--out-dir"]).arg(&folder).arg("-L").arg(&folder);
        command
    };
    let flags = ["--crate-type=lib", "--crate-name=shared"];
    let library = start("shared/src/lib.rs", 2021).args(flags).output().ok()?;
    let main = of.folder.strip_prefix(&of.root).ok()?.join("src/main.rs");
    let mut solution = start(main.to_str()?, of.settings.edition);
    let run = link(solution.arg("--extern=shared"), &cargo::crates(of).ok()?).output().ok()?;
    // These two forbid an impl for another crate's type, which a bundle allows.
    let is_apt = |text: &String| !text.contains("[E0116]") && !text.contains("[E0117]");
    let is_at_fault = library.status.success() && !run.status.success();
    String::from_utf8(run.stderr).ok().filter(|text| is_at_fault && is_apt(text))
}
