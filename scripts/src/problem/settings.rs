//! A judge's compiler settings, and what they refuse.

use crate::basics::Result;
use crate::syntax::items::{is_left_off, Item};
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{is_macro_call, places};
use std::fmt;
use std::path::PathBuf;

/// These read the environment or another file of whoever compiles them.
const READING_MACROS: [&str; 4] = ["env", "include", "include_bytes", "include_str"];

/// An edition of Rust, by its year.
pub type Edition = u16;

/// A release of Rust, by the middle number of its version: 75 for 1.75.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Release(pub u16);

impl fmt::Display for Release {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        write!(text, "1.{}", self.0)
    }
}

/// A crate that a judge provides.
#[derive(Clone, Copy)]
pub struct JudgesCrate {
    pub package: &'static str,
    /// See `series`.
    pub series: &'static str,
}

/// How a solution is compiled, and what it may hold.
pub struct Settings {
    pub rustc: PathBuf,
    /// The judge's release, where `rustc` is of another and clippy must make up for that.
    pub missing_release: Option<Release>,
    pub edition: Edition,
    pub opt_level: u8,
    /// The name that the judge sets with `--cfg`.
    pub cfg: Option<&'static str>,
    /// `None` is no limit, or one that is not known.
    pub most_bytes: Option<usize>,
    /// `None` if they are not known.
    pub crates: Option<Vec<JudgesCrate>>,
}

impl Settings {
    pub fn check_size(&self, submission: &str) -> Result<()> {
        let size = submission.len();
        if let Some(most) = self.most_bytes
            && size > most
        {
            return Err(
                format!("the bundle has {size} bytes, past the judge's limit of {most}").into()
            );
        }
        Ok(())
    }

    pub fn check_edition(&self) -> Result<()> {
        const FIRST_WITH_2024: Release = Release(85);
        if let Some(release) = self.missing_release
            && release < FIRST_WITH_2024
            && self.edition >= 2024
        {
            let cause = format!("edition 2024 needs rustc {FIRST_WITH_2024}");
            return Err(format!("{cause}, and the judge has {release}").into());
        }
        Ok(())
    }

    /// Refuses code that needs cargo or another file, unless the judge's `#[cfg]`s leave it off.
    pub fn check_stands_alone(&self, code: &[Token]) -> Result<()> {
        let mut suspects = Vec::new();
        for name in READING_MACROS {
            let calls = places(code, name).into_iter().filter(|&at| is_macro_call(code, at));
            suspects.extend(calls.map(|at| (at, format!("{name}!"))));
        }
        for attribute in places(code, "# [ path =") {
            suspects.push((Item::at(code, attribute).keyword, "#[path]".to_owned()));
        }
        for (at, what) in suspects {
            if !self.leaves_off(code, at) {
                return Err(
                    code[at].error(&format!("{what} would mean something else on the judge"))
                );
            }
        }
        Ok(())
    }

    /// Whether a `#[cfg]` surely leaves the token off on the judge, whose platform is not known.
    pub fn leaves_off(&self, code: &[Token], at: usize) -> bool {
        is_left_off(code, at, &|name| {
            let is_platform = matches!(name, "unix" | "windows") || name.starts_with("target_");
            if is_platform {
                None
            } else {
                Some(self.cfg == Some(name))
            }
        })
    }
}

/// To follow a result of the version check, where the judge's `release` is not installed.
pub fn approximation_note(release: Release) -> String {
    let command = format!("rustup toolchain install {release} --profile minimal");
    format!("the version check was approximate, and `{command}` makes it exact")
}

/// What compatible versions have in common: `1` of 1.2.3, and `0.14` of ^0.14.2.
pub fn series(version: &str) -> String {
    let mut numbers = Vec::new();
    for number in version.trim_start_matches(['^', '=', '~']).split('.') {
        numbers.push(number);
        if number != "0" {
            break;
        }
    }
    numbers.join(".")
}
