//! Writes a problem's files from `templates`, or from the user's in `templates/own`.

use super::rules::Rules;
use super::Role;
use crate::basics::{files, Result};
use crate::process::uninterrupted;
use std::fs;
use std::path::Path;

/// A file to start from.
struct Template {
    file_name: &'static str,
    built_in_text: &'static str,
}

macro_rules! template {
    ($file_name:literal) => {
        Template {
            file_name: $file_name,
            built_in_text: include_str!(concat!("../../templates/", $file_name)),
        }
    };
}

impl Template {
    /// The user's own version of it, if there is one.
    fn text(&self, root: &Path) -> Result<String> {
        let own = root.join("scripts/templates/own").join(self.file_name);
        if own.exists() {
            files::read_text(&own)
        } else {
            Ok(self.built_in_text.to_owned())
        }
    }
}

/// What the files of a problem are made from.
pub struct Plan<'a> {
    pub root: &'a Path,
    pub name: &'a str,
    pub rules: &'a Rules,
    /// The helpers that it is to have.
    pub helpers: &'a [Role],
}

impl Plan<'_> {
    /// Makes the problem, whose name must be one that `Taken` allows.
    pub fn make(&self) -> Result<()> {
        // Half a folder in `problems` would stop `cargo test` and editors, so it moves there whole.
        let draft = self.root.join(format!(".new-{}", std::process::id()));
        uninterrupted(|| {
            let outcome = self.make_through(&draft);
            if outcome.is_err() {
                let _ = fs::remove_dir_all(&draft);
            }
            outcome
        })
    }

    /// Writes all files into the folder `draft`, and then moves that into `problems`.
    fn make_through(&self, draft: &Path) -> Result<()> {
        files::create(&draft.join("Cargo.toml"), self.manifest()?)?;
        self.write_program(Role::Solution, draft)?;
        for &role in self.helpers {
            self.write_program(role, draft)?;
        }
        files::create_folder(&self.root.join("testdata").join(self.name))?;
        let folder = self.root.join("problems").join(self.name);
        files::at(&folder, fs::rename(draft, &folder))
    }

    fn manifest(&self) -> Result<String> {
        let mut text = template!("manifest.toml").text(self.root)?;
        if !text.contains("\"NAME\"") || !text.contains("# RULES") {
            let cause =
                "scripts/templates/own/manifest.toml must keep \"NAME\" and the line # RULES";
            return Err(cause.into());
        }
        // With the judge's edition, cargo and an editor accept the code that the judge accepts. The
        // workspace's `rust-version` is too old for edition 2024, so that line goes.
        if self.rules.site().edition() == Some(2024) {
            text = text.replace("edition.workspace = true", "edition = \"2024\"");
            let lines = text.split_inclusive('\n');
            text = lines.filter(|line| !line.starts_with("rust-version.")).collect();
        }
        let text = text.replace("\"NAME\"", &format!("\"{}\"", self.name));
        Ok(text.replacen("# RULES", &self.rules.to_toml(), 1))
    }

    /// Writes the source that the program in this role starts from, into the problem's `folder`.
    pub fn write_program(&self, role: Role, folder: &Path) -> Result<()> {
        let mut text = self.template(role).text(self.root)?;
        if self.rules.scored == Some(true) {
            // A template keeps the line that prints a score behind this comment.
            text = text.replace("// If scored: ", "");
        }
        let header = format!("//! {}", as_one_line(&self.title(role)));
        files::create(&folder.join(role.file(self.name)), text.replacen("//! TITLE", &header, 1))
    }

    fn title(&self, role: Role) -> String {
        if role == Role::Brute {
            return "The plainest method that is surely right, for small inputs.".to_owned();
        }
        let Some(url) = &self.rules.url else { return self.name.to_owned() };
        let title = self.rules.title.as_deref().unwrap_or(self.name);
        format!("{}: <{url}>", title.trim())
    }

    fn template(&self, role: Role) -> Template {
        let is_interactive = self.helpers.contains(&Role::Interactor);
        match role {
            Role::Solution if is_interactive => template!("interactive.rs"),
            Role::Solution | Role::Brute if self.rules.leetcode => template!("leetcode.rs"),
            Role::Solution | Role::Brute => template!("solution.rs"),
            Role::Generator if is_interactive => template!("interactive-generator.rs"),
            Role::Generator if self.rules.leetcode => template!("leetcode-generator.rs"),
            Role::Generator => template!("generator.rs"),
            Role::Interactor => template!("interactor.rs"),
            Role::Checker if self.rules.scored == Some(true) => template!("scorer.rs"),
            Role::Checker => template!("checker.rs"),
            Role::Compare => unreachable!("no flag asks for a comparison"),
        }
    }
}

/// The text with an escape for each character that could end a comment or upset the compiler.
fn as_one_line(text: &str) -> String {
    let mut line = String::new();
    for letter in text.chars() {
        match letter {
            '"' | '\'' | '\\' => line.push(letter),
            _ => line.extend(letter.escape_debug()),
        }
    }
    line
}
