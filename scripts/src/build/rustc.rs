//! Runs rustc or clippy on a program's text, and keeps the result by that text's content.

use super::cargo::Artifact;
use crate::basics::{files, Result};
use crate::process::lock;
use crate::syntax::code::Source;
use std::fs::{self, File};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Command;

/// How clippy starts to say that an item is newer than the judge's compiler.
pub const TOO_NEW: &str = "current MSRV";

pub struct Job<'a> {
    pub flags: Vec<String>,
    pub crates: &'a [Artifact],
    pub sources: Vec<Source>,
    /// For its last result. It is always the same, or rustc could reuse nothing.
    pub folder: PathBuf,
}

impl Job<'_> {
    /// Says whether it compiled, into the file `result`, and gives the compiler's messages.
    /// An error means that the compiler did not run.
    pub fn run(&self, compiler: &Path, result: &Path) -> Result<(bool, String)> {
        let Self { flags, crates, sources, folder } = self;
        let version = files::at(compiler, Command::new(compiler).arg("--version").output())?;
        version.status.success().then_some(()).ok_or(format!("{compiler:?} does not run"))?;
        // The tool runs under cargo, and the judge's `option_env!` sees none of that.
        let is_cargos = |name: &std::ffi::OsStr| name.to_string_lossy().starts_with("CARGO");
        let variables = || std::env::vars_os().filter(|it| !is_cargos(&it.0));
        let is_read = |quoted: String| sources.iter().any(|it| it.text.contains(&quoted));
        let read = Vec::from_iter(variables().filter(|it| is_read(format!("{:?}", it.0))));
        let libraries = Vec::from_iter(crates.iter().map(|it| fs::read(&it.file).ok()));
        let key = files::fingerprint((version.stdout, flags, sources, read, libraries));

        files::at(folder, fs::create_dir_all(folder))?;
        let _turn = files::at(folder, File::create(folder.join("lock")).inspect(lock))?;
        let (folder, mut command) = (folder.join("last"), Command::new(compiler));
        let (kept, output) = (folder.join(key), folder.join("output"));
        let take = || fs::hard_link(&kept, result).or_else(|_| fs::copy(&kept, result).map(drop));
        if take().is_ok() {
            return Ok((true, String::new()));
        }

        let _ = fs::remove_dir_all(&folder);
        for Source { path, origin, text } in sources {
            let path = folder.join(path);
            files::create(&path, text)?;
            command.arg(format!("--remap-path-prefix={}={}", path.display(), origin.display()));
        }
        link(&mut command, crates).args(flags);
        command.arg(folder.join(&sources[0].path)).arg("-o").arg(&output);
        let run = command.env_clear().envs(variables()).env("CLIPPY_CONF_DIR", &folder).output()?;
        let messages = String::from_utf8_lossy(&run.stderr).into_owned();
        let is_good = run.status.success() && !messages.contains(TOO_NEW);
        if is_good {
            files::at(&kept, fs::rename(&output, &kept).and_then(|()| take()))?;
        }
        Ok((is_good, messages))
    }
}

/// Gives rustc the crates, and has it colour its messages for a terminal.
pub fn link<'a>(rustc: &'a mut Command, crates: &[Artifact]) -> &'a mut Command {
    for Artifact { name, file, .. } in crates {
        rustc.arg(format!("--extern={name}={}", file.display()));
        rustc.arg(format!("-Ldependency={}", file.with_file_name("").display()));
    }
    rustc.args(std::io::stderr().is_terminal().then_some("--color=always"))
}
