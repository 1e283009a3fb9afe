//! One module a script. Each `run` says whether all went well.

mod arguments;
mod bundle;
mod check;
mod compare;
mod large;
mod listen;
mod new;
mod run;
mod sample;
mod snippet;
mod stress;

use crate::basics::Result;
use crate::terminal::report;
use arguments::Arguments;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

type Run = fn(&Path, Arguments) -> Result<bool>;

pub fn run(root: &Path, command: &OsStr, words: &[OsString]) -> Result<ExitCode> {
    let (help, run): (&str, Run) = match command.to_str() {
        Some("bundle") => (bundle::HELP, bundle::run),
        Some("check") => (check::HELP, check::run),
        Some("compare") => (compare::HELP, compare::run),
        Some("listen") => (listen::HELP, listen::run),
        Some("run") => (run::HELP, run::run),
        Some("new") => (new::HELP, new::run),
        Some("sample") => (sample::HELP, sample::run),
        Some("snippet") => (snippet::HELP, snippet::run),
        Some("stress") => (stress::HELP, stress::run),
        _ => return Err(format!("no command is named {command:?}").into()),
    };
    let words =
        words.iter().map(|word| word.to_str().map(str::to_owned).ok_or("an argument is not UTF-8"));
    let mut arguments = Arguments(words.collect::<std::result::Result<_, _>>()?);
    if arguments.flag("--help") || arguments.flag("-h") {
        report::say(help);
        return Ok(ExitCode::SUCCESS);
    }
    Ok(if run(root, arguments)? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
