//! The program behind the scripts: `contest-tools ROOT COMMAND [ARGUMENT...]`.
//!
//! A folder imports only from those declared above it.

mod basics;

mod process;
mod syntax;

mod problem;
mod snippets;

mod bundle;
mod import;

mod leetcode;

mod build;

mod judging;

mod stress;
mod terminal;

mod commands;

use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &words[..] {
        [flag, rest @ ..] if flag == process::supervisor::FLAG => process::supervisor::main(rest),
        [root, command, rest @ ..] => commands::run(root.as_ref(), command, rest),
        _ => Err("start this program through one of the scripts".into()),
    };
    outcome.unwrap_or_else(|error| {
        let kind = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
        // After `| head`, there is nothing to tell.
        if kind != Some(std::io::ErrorKind::BrokenPipe) {
            eprintln!("error: {error}");
        }
        ExitCode::FAILURE
    })
}
