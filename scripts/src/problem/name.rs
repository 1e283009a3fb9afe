//! Which names a new problem may have, and which problem an address has already made.

use super::address::Address;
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
    manifests: Vec<(String, String)>,
    others: Vec<String>,
}

impl Taken {
    pub fn read(root: &Path) -> Self {
        let (mut problems, mut manifests) = (Vec::new(), Vec::new());
        for entry in root.join("problems").read_dir().into_iter().flatten().flatten() {
            let folder = entry.file_name().to_string_lossy().into_owned();
            let manifest = fs::read_to_string(entry.path().join("Cargo.toml")).unwrap_or_default();
            let package = manifest_text(&manifest, "name");
            problems.extend(package.iter().chain([&folder]).map(|name| plain(name)));
            manifests.push((folder, manifest));
        }
        let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
        // A deleted problem stays in the lock file for a while, but as a package with no source.
        let crates = lock.split("[[package]]").filter(|package| package.contains("\nsource = "));
        let crates = crates.filter_map(|package| package.split('"').nth(1));
        Self { problems, manifests, others: crates.chain(RESERVED.split(' ')).map(plain).collect() }
    }

    /// Takes `name` for a new problem, or says why not and which one would do.
    pub fn claim(&mut self, name: &str) -> Result<()> {
        if let Some(cause) = self.fault(name) {
            Err(format!("the name {name:?} {cause}. Try: {}", self.free_like(name)))?;
        }
        self.problems.push(plain(name));
        Ok(())
    }

    /// The best free name, numbered from 2 if need be.
    pub fn free_like(&self, text: &str) -> String {
        let stem = self.stem(text);
        let mut names =
            [stem.clone()].into_iter().chain((2..u32::MAX).map(|n| format!("{stem}-{n}")));
        names.find(|name| self.fault(name).is_none()).unwrap_or(stem)
    }

    /// The problem that was named after this address before, and has no other title.
    pub fn made_from(&self, url: &str, title: Option<&str>) -> Option<&str> {
        let address = Address::new(url);
        let (stem, identity) = (self.stem(&address.name(title)), address.identity(title));
        let is_same = |manifest: &str| {
            let Some(url) = manifest_text(manifest, "url") else { return false };
            let theirs = manifest_text(manifest, "title");
            let titles_agree = match (title, &theirs) {
                (Some(ours), Some(theirs)) => ours == theirs,
                (ours, theirs) => ours.is_none() && theirs.is_none() || address.is_of_one_problem(),
            };
            titles_agree && Address::new(&url).identity(theirs.as_deref()) == identity
        };
        let namesakes = self.manifests.iter().filter(|(folder, _)| folder.starts_with(&stem));
        namesakes.filter(|(_, manifest)| is_same(manifest)).map(|(folder, _)| &**folder).min()
    }

    // A well-formed name like `text`, which a problem may have already.
    fn stem(&self, text: &str) -> String {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut stem = format!("{:.50}", plain(&words.join("-")));
        if !stem.starts_with(char::is_alphabetic) || self.others.contains(&stem) {
            stem.insert_str(0, "p-");
        }
        stem.trim_end_matches('-').to_owned()
    }

    fn fault(&self, name: &str) -> Option<&'static str> {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let is_well_formed = name.starts_with(char::is_alphabetic) && name.chars().all(is_allowed);
        if !is_well_formed || name.len() > 64 {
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
fn manifest_text(manifest: &str, key: &str) -> Option<String> {
    let mut pairs = manifest.lines().filter_map(|line| line.split_once('='));
    let value = pairs.find(|pair| pair.0.trim() == key)?.1.trim();
    match value.strip_prefix('\'') {
        Some(literal) => literal.split('\'').next().map(str::to_owned),
        None => json::unquote(value),
    }
}
