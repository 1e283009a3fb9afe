//! Runs rustc or clippy on a program's text, and keeps the result by that text's content.

use super::crates::Crates;
use crate::basics::{files, Result};
use crate::process::lock;
use crate::syntax::code::Source;
use std::ffi::OsString;
use std::fs;
use std::io::{self, stderr, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;

/// How clippy starts to say that an item is newer than the judge's compiler.
pub const TOO_NEW: &str = "current MSRV";

/// One run of a compiler.
pub struct Job<'a> {
    pub flags: Vec<String>,
    pub crates: &'a Crates,
    /// The first is the program's root.
    pub sources: Vec<Source>,
    /// For its last result. It must be the same each time, or rustc could reuse nothing.
    pub folder: PathBuf,
}

/// What a compiler made of a program.
pub struct Outcome {
    pub is_accepted: bool,
    pub messages: String,
}

impl Outcome {
    pub const ACCEPTED: Self = Self { is_accepted: true, messages: String::new() };
}

impl Job<'_> {
    /// Compiles into the file `result`. An error means that the compiler did not run.
    pub fn run(&self, compiler: &Path, result: &Path) -> Result<Outcome> {
        let folder = self.folder.join("last");
        let kept = folder.join(self.fingerprint(compiler)?);
        let _turn = lock(&self.folder.join("lock"))?;
        if link_or_copy(&kept, result).is_ok() {
            return Ok(Outcome::ACCEPTED);
        }
        let _ = fs::remove_dir_all(&folder);
        let output = folder.join("output");
        let outcome = self.compile(compiler, &folder, &output)?;
        if outcome.is_accepted {
            files::at(&kept, fs::rename(&output, &kept))?;
            files::at(&kept, link_or_copy(&kept, result))?;
        }
        Ok(outcome)
    }

    /// A name that changes with all that the result depends on.
    fn fingerprint(&self, compiler: &Path) -> Result<String> {
        let version = files::at(compiler, Command::new(compiler).arg("--version").output())?;
        if !version.status.success() {
            return Err(format!("{compiler:?} does not run").into());
        }
        // A program reads a variable at compile time only if it has that name in quotes.
        let mut read_variables = variables();
        read_variables.retain(|(name, _)| {
            let quoted = format!("{name:?}");
            self.sources.iter().any(|source| source.text.contains(&quoted))
        });
        let libraries: Vec<_> =
            self.crates.direct.iter().map(|library| fs::read(&library.file).ok()).collect();
        let inputs = (&self.flags, &self.sources, read_variables, libraries);
        Ok(files::fingerprint((version.stdout, ACT_AS_STABLE, inputs)))
    }

    /// Writes the sources into `folder`, and compiles them.
    fn compile(&self, compiler: &Path, folder: &Path, output: &Path) -> Result<Outcome> {
        let mut command = command(compiler, self.crates);
        for Source { path, origin, text } in &self.sources {
            let path = folder.join(path);
            files::create(&path, text)?;
            command.arg(format!("--remap-path-prefix={}={}", path.display(), origin.display()));
        }
        command.args(&self.flags).arg(folder.join(&self.sources[0].path)).arg("-o").arg(output);
        let run = command.env("CLIPPY_CONF_DIR", folder).output()?;
        let messages = String::from_utf8_lossy(&run.stderr).into_owned();
        Ok(Outcome { is_accepted: run.status.success() && !messages.contains(TOO_NEW), messages })
    }
}

/// With this variable and value, even a nightly compiler refuses `#![feature]`, as a judge does.
const ACT_AS_STABLE: (&str, &str) = ("RUSTC_BOOTSTRAP", "-1");

/// A compiler with the `crates`, in an environment like a judge's.
pub fn command(compiler: &Path, crates: &Crates) -> Command {
    let mut command = Command::new(compiler);
    command.env_clear().envs(variables()).envs([ACT_AS_STABLE]);
    crates.link(&mut command);
    if stderr().is_terminal() {
        command.arg("--color=always");
    }
    command
}

/// Our environment without cargo's variables, which a judge's `option_env!` would not see.
fn variables() -> Vec<(OsString, OsString)> {
    std::env::vars_os().filter(|(name, _)| !name.to_string_lossy().starts_with("CARGO")).collect()
}

fn link_or_copy(original: &Path, copy: &Path) -> io::Result<()> {
    if fs::hard_link(original, copy).is_err() {
        fs::copy(original, copy)?;
    }
    Ok(())
}
