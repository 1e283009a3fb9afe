//! Compiles one file with plain rustc, as a judge does.

use super::crates::Crate;
use crate::basics::{files, Result};
use crate::problem::site::Edition;
use crate::process::scratch::Scratch;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Rustc<'a> {
    /// `None` for the usual one.
    pub path: Option<&'a Path>,
    pub edition: Edition,
}

impl Rustc<'_> {
    pub fn knows_edition(&self) -> bool {
        self.command().arg("--print=sysroot").output().is_ok_and(|answer| answer.status.success())
    }

    /// The program, if it compiles. Errors go to standard error, and call the source `name`.
    pub fn compile(
        &self,
        name: &str,
        code: &str,
        crates: &[Crate],
        scratch: &Scratch,
    ) -> Result<Option<PathBuf>> {
        let (source, program) = (scratch.write("bundle.rs", code)?, scratch.unique_path());
        let mut rustc = self.command();
        rustc.args(["-Copt-level=2", "-Awarnings", "-o"]).args([&program, &source]);
        rustc.arg(format!("--remap-path-prefix={}={name}", source.display()));
        for Crate { name, library, .. } in crates {
            rustc.arg(format!("--extern={name}={}", library.display()));
            rustc.arg(format!("-Ldependency={}", library.with_file_name("").display()));
        }
        let compiled = rustc.stdout(std::io::stderr()).status();
        Ok(files::at(rustc.get_program().as_ref(), compiled)?.success().then_some(program))
    }

    fn command(&self) -> Command {
        // The tool runs under cargo, and the judge's `option_env!` sees none of that.
        let variables =
            std::env::vars_os().filter(|it| !it.0.to_string_lossy().starts_with("CARGO"));
        let mut rustc = Command::new(self.path.unwrap_or("rustc".as_ref()));
        rustc.env_clear().envs(variables).arg(format!("--edition={}", self.edition));
        rustc
    }
}
