//! Which names a new problem may have, and which problem an address has already made.

use super::address::Address;
use super::manifest;
use crate::basics::{files, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Rust's keywords, its own crates, the folders that cargo keeps beside the binaries, and ours.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return self static struct super trait true try type typeof unsafe unsized use virtual where \
    while yield alloc core proc-macro std test build deps examples incremental \
    shared contest-tools contest-compare";
const MOST_LETTERS: usize = 64;
/// A name that we choose leaves room for a prefix and a number.
const MOST_LETTERS_OF_A_STEM: usize = 50;

/// The names in use. They are read without cargo, which takes too long for a browser's click.
pub struct Taken {
    root: PathBuf,
    /// The folders in `problems`, and the names that were claimed since.
    problems: Vec<String>,
    /// The reserved names and those of crates, in their plain form.
    others: Vec<String>,
}

impl Taken {
    pub fn read(root: &Path) -> Result<Self> {
        let folders = files::names_in(&root.join("problems"))?;
        let problems = folders.iter().map(|folder| folder.display().to_string()).collect();
        let mut others: Vec<String> = RESERVED.split(' ').map(plain).collect();
        let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
        for package in lock.split("[[package]]") {
            // A deleted problem stays in the lock file for a while, but has no source there.
            if package.contains("\nsource = ") {
                others.extend(manifest::string(package, "name").as_deref().map(plain));
            }
        }
        Ok(Self { root: root.to_owned(), problems, others })
    }

    /// Takes `name` for a new problem, or says why not and which one would do.
    pub fn claim(&mut self, name: &str) -> Result<()> {
        if let Some(fault) = self.fault(name) {
            return Err(format!("the name {name:?} {fault}. Try: {}", self.free_like(name)).into());
        }
        self.problems.push(name.to_owned());
        Ok(())
    }

    /// The free name that is most like `text`. It is numbered from 2 if need be.
    pub fn free_like(&self, text: &str) -> String {
        let stem = self.stem(text);
        let mut name = stem.clone();
        let mut number = 1;
        while self.fault(&name).is_some() {
            number += 1;
            name = format!("{stem}-{number}");
        }
        name
    }

    /// The problem that was named after this address before, and has no other title.
    pub fn made_from(&self, url: &str, title: Option<&str>) -> Option<String> {
        let address = Address::new(url);
        let stem = self.stem(&address.name(title));
        let namesakes = self.problems.iter().filter(|folder| folder.starts_with(&stem));
        namesakes.filter(|folder| self.is_for(folder, &address, title)).min().cloned()
    }

    /// Whether the problem in that folder has this address and this title.
    fn is_for(&self, folder: &str, address: &Address, title: Option<&str>) -> bool {
        let manifest = manifest::read(&self.root.join("problems").join(folder));
        let Some(its_url) = manifest::string(&manifest, "url") else { return false };
        let its_title = manifest::string(&manifest, "title");
        let its_title = its_title.as_deref();
        let lacks_a_title = title.is_none() || its_title.is_none();
        let titles_agree = title == its_title || (lacks_a_title && address.is_of_one_problem());
        titles_agree && Address::new(&its_url).identity(its_title) == address.identity(title)
    }

    /// A well-formed name like `text`, which a problem may have already.
    fn stem(&self, text: &str) -> String {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let mut stem = plain(&words.join("-"));
        stem.truncate(MOST_LETTERS_OF_A_STEM);
        if !stem.starts_with(char::is_alphabetic) || self.others.contains(&stem) {
            stem.insert_str(0, "p-");
        }
        stem.trim_end_matches('-').to_owned()
    }

    /// Why a new problem can't have this name.
    fn fault(&self, name: &str) -> Option<&'static str> {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let is_well_formed = name.starts_with(char::is_alphabetic) && name.chars().all(is_allowed);
        if !is_well_formed || name.len() > MOST_LETTERS {
            return Some("must be a letter and then up to 63 letters, digits, - and _");
        }
        let plain_name = plain(name);
        let has_a_folder = self.problems.iter().any(|problem| plain(problem) == plain_name);
        if has_a_folder || manifest::renamed_folder(&self.root, name).is_some() {
            return Some("exists already");
        }
        if self.others.contains(&plain_name) {
            return Some("is taken by Rust, cargo or a crate of this workspace");
        }
        None
    }
}

/// The form in which two names are compared. File systems may ignore case, and crate names don't
/// tell `-` from `_`.
fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace('_', "-")
}
