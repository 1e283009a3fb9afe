//! The program behind the scripts: `contest-tools ROOT COMMAND [ARGUMENT...]`.

mod arguments;
mod cargo;
mod cases;
mod clipboard;
mod commands;
mod difference;
mod files;
mod json;
mod judge;
mod paste;
mod process;
mod report;
mod shrink;
mod source;
mod trial;
mod workspace;

use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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
