//! A judge's compiler settings, and what they refuse.

use crate::basics::Result;
use crate::syntax::items::{is_left_off, Item};
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{is_macro_call, places};

/// Rust's, by its year.
pub type Edition = u16;

/// `None` is no limit, or one that is not known.
pub struct Settings {
    pub rustc: std::path::PathBuf,
    /// The judge's version, as 75 for 1.75, where `rustc` is another and clippy must make up for it.
    pub missing_release: Option<u16>,
    pub edition: Edition,
    pub opt_level: u8,
    /// The name that it sets with `--cfg`.
    pub cfg: Option<&'static str>,
    pub most_bytes: Option<usize>,
    /// Each with its `series`.
    pub crates: Option<std::collections::HashMap<&'static str, &'static str>>,
}

impl Settings {
    pub fn check_size(&self, submission: &str) -> Result<()> {
        let size = submission.len();
        let Some(most) = self.most_bytes.filter(|&most| size > most) else { return Ok(()) };
        Err(format!("the bundle has {size} bytes, past the judge's limit of {most}").into())
    }

    /// Refuses what needs cargo or another file.
    pub fn check_alone(&self, code: &[Token]) -> Result<()> {
        let is_platform = |it: &str| matches!(it, "unix" | "windows") || it.starts_with("target_");
        let is_set = |it: &str| (!is_platform(it)).then_some(Some(it) == self.cfg);
        let calls = ["env", "include", "include_bytes", "include_str"].map(|it| places(code, it));
        let calls = calls.concat().into_iter().filter(|&at| is_macro_call(code, at));
        let paths = places(code, "# [ path =").into_iter().map(|at| Item::at(code, at).keyword);
        let mut all = calls.chain(paths);
        let Some(at) = all.find(|&at| !is_left_off(code, at, &is_set)) else { return Ok(()) };
        let what = if code[at].text == "mod" { "#[path]" } else { &format!("{}!", code[at].text) };
        Err(code[at].error(&format!("{what} would mean something else on the judge")))
    }

    /// To follow a verdict of the version check, where that may be wrong.
    pub fn doubt(&self) -> String {
        let Some(release) = self.missing_release else { return String::new() };
        let command = format!("rustup toolchain install 1.{release} --profile minimal");
        format!(" (the version check was approximate, and `{command}` makes it exact)")
    }
}

/// What compatible versions have in common: `1` of 1.2.3, and `0.14` of ^0.14.2.
pub fn series(version: &str) -> String {
    let numbers = version.trim_start_matches(['^', '=', '~']).split('.');
    let count = numbers.clone().take_while(|&number| number == "0").count() + 1;
    Vec::from_iter(numbers.take(count)).join(".")
}
