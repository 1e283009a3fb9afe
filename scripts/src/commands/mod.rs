//! The scripts. Each has a module with its `HELP` and a `run`, which says whether all went well.

mod bundle;
mod check;
mod compare;
mod listen;
mod new;
mod run;
mod sample;
mod snippet;
mod stress;

// What several scripts do.
mod arguments;
mod cases;
mod prepare;

use crate::basics::Result;
use crate::problem::workspace::Workspace;
use crate::terminal::say;
use arguments::Arguments;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

type Run = fn(&Workspace, Arguments) -> Result<bool>;

pub fn run(root: &Path, command: &OsStr, words: &[OsString]) -> Result<ExitCode> {
    let (help, run): (&str, Run) = match command.to_str() {
        Some("bundle") => (bundle::HELP, bundle::run),
        Some("check") => (check::HELP, check::run),
        Some("compare") => (compare::HELP, compare::run),
        Some("listen") => (listen::HELP, listen::run),
        Some("new") => (new::HELP, new::run),
        Some("run") => (run::HELP, run::run),
        Some("sample") => (sample::HELP, sample::run),
        Some("snippet") => (snippet::HELP, snippet::run),
        Some("stress") => (stress::HELP, stress::run),
        _ => return Err(format!("no command is named {command:?}").into()),
    };
    let mut arguments = Arguments::new(words)?;
    if arguments.flag("--help") || arguments.flag("-h") {
        say(help);
        return Ok(ExitCode::SUCCESS);
    }
    let went_well = run(&Workspace::open(root)?, arguments)?;
    Ok(if went_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
