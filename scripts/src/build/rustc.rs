//! Compiles one file with plain rustc, as a judge does.

use crate::basics::{files, Result};
use crate::problem::rules::Edition;
use crate::process::scratch::Scratch;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn knows(rustc: &Path, edition: Edition) -> bool {
    let asked =
        Command::new(rustc).args(["--print=sysroot", &format!("--edition={edition}")]).output();
    asked.is_ok_and(|answer| answer.status.success())
}

/// The program, if it compiles. Errors go to standard error, and call the source `name`.
pub fn compile(
    rustc: &Path,
    edition: Edition,
    name: &str,
    code: &str,
    scratch: &Scratch,
) -> Result<Option<PathBuf>> {
    let (source, program) = (scratch.write("bundle.rs", code)?, scratch.unique_path());
    let mut compiler = Command::new(rustc);
    compiler.args(["-Copt-level=2", "-Awarnings", &format!("--edition={edition}"), "-o"]);
    compiler
        .args([&program, &source])
        .arg(format!("--remap-path-prefix={}={name}", source.display()));
    // The tool runs under cargo, and the judge's `option_env!` sees none of that.
    for (variable, _) in
        std::env::vars_os().filter(|pair| pair.0.to_string_lossy().starts_with("CARGO"))
    {
        compiler.env_remove(variable);
    }
    let compiled = files::at(rustc, compiler.stdout(std::io::stderr()).status())?;
    Ok(compiled.success().then_some(program))
}
