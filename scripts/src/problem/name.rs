//! Which names a new problem may have.

use crate::basics::{json, Result};
use std::fs;
use std::path::Path;

/// Rust's keywords, its own crates, the folders that cargo keeps beside the binaries, and ours.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return self static struct super trait true try type typeof unsafe unsized use virtual where \
    while yield alloc core proc-macro std test build deps examples incremental \
    shared contest-tools contest-compare";

/// The names in use. They are read without cargo, which takes too long for a browser's click.
pub struct Taken {
    problems: Vec<String>,
    others: Vec<String>,
}

impl Taken {
    pub fn read(root: &Path) -> Self {
        let mut problems = Vec::new();
        for entry in root.join("problems").read_dir().into_iter().flatten().flatten() {
            problems.push(plain(&entry.file_name().to_string_lossy()));
            problems.extend(manifest_text(&entry.path(), "name").as_deref().map(plain));
        }
        let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
        // A deleted problem stays in the lock file for a while, but as a package with no source.
        let crates = lock.split("[[package]]").filter(|package| package.contains("\nsource = "));
        let crates = crates.filter_map(|package| package.split('"').nth(1));
        Self { problems, others: crates.chain(RESERVED.split(' ')).map(plain).collect() }
    }

    /// Takes `name` for a new problem, or says why not and which one would do.
    pub fn claim(&mut self, name: &str) -> Result<()> {
        if let Some(cause) = self.fault(name) {
            let free = self.variants(name).find(|name| self.fault(name).is_none());
            Err(format!("the name {name:?} {cause}. Try: {}", free.unwrap_or_default()))?;
        }
        self.problems.push(plain(name));
        Ok(())
    }

    /// Well-formed names like `text`, the best first. Problems may have some of them already.
    fn variants(&self, text: &str) -> impl Iterator<Item = String> {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut stem = format!("{:.50}", plain(&words.join("-")));
        if !stem.starts_with(char::is_alphabetic) || self.others.contains(&stem) {
            stem.insert_str(0, "p-");
        }
        stem.truncate(stem.trim_end_matches('-').len());
        std::iter::once(stem.clone()).chain((2..u32::MAX).map(move |n| format!("{stem}-{n}")))
    }

    fn fault(&self, name: &str) -> Option<&'static str> {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        if !name.starts_with(char::is_alphabetic)
            || !name.chars().all(is_allowed)
            || name.len() > 64
        {
            Some("must be a letter and then up to 63 letters, digits, - and _")
        } else if self.problems.contains(&plain(name)) {
            Some("exists already")
        } else if self.others.contains(&plain(name)) {
            Some("is taken by Rust, cargo or a crate of this workspace")
        } else {
            None
        }
    }
}

// File systems may ignore case, and crate names don't tell `-` from `_`.
fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace('_', "-")
}

// The first string that a problem's manifest gives for `key`.
fn manifest_text(folder: &Path, key: &str) -> Option<String> {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).ok()?;
    let mut pairs = manifest.lines().filter_map(|line| line.split_once('='));
    let mut value = pairs.find(|pair| pair.0.trim() == key)?.1.trim();
    match value.strip_prefix('\'') {
        Some(literal) => literal.split('\'').next().map(str::to_owned),
        None => json::string(&mut value),
    }
}
