//! The program behind the scripts: `contest-tools ROOT COMMAND [ARGUMENT...]`.
//!
//! It has a second way in. To run a solution or a helper under limits, it starts itself again with
//! `supervisor::FLAG` as the first argument: see `process/supervisor.rs`.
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

use basics::Error;
use process::supervisor;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &words[..] {
        [flag, rest @ ..] if flag == supervisor::FLAG => supervisor::main(rest),
        [root, command, rest @ ..] => commands::run(root.as_ref(), command, rest),
        _ => Err("start this program through one of the scripts".into()),
    };
    match outcome {
        Ok(code) => code,
        Err(error) => {
            if !is_broken_pipe(&error) {
                eprintln!("error: {error}");
            }
            ExitCode::FAILURE
        }
    }
}

/// Whether the reader of our output has left, as after `| head`. There is then nothing to tell.
fn is_broken_pipe(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
