//! Reads a few things from a `Cargo.toml` as text, where cargo is too slow or can't be asked.

use crate::basics::{files, json};
use std::fs;
use std::path::{Path, PathBuf};

/// The manifest in `folder`. It is empty if it can't be read.
pub fn read(folder: &Path) -> String {
    fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default()
}

/// The string in the first line that sets `key`, in whichever table.
pub fn string(manifest: &str, key: &str) -> Option<String> {
    let mut settings = manifest.lines().filter_map(|line| line.split_once('='));
    let (_, value) = settings.find(|(name, _)| name.trim() == key)?;
    leading_string(value)
}

/// The string of each `path`, those within a line such as `shared = { path = ".." }` too.
pub fn paths(manifest: &str) -> Vec<String> {
    let after_keys = manifest.match_indices("path").map(|(at, key)| &manifest[at + key.len()..]);
    after_keys.filter_map(|rest| leading_string(rest.trim_start().strip_prefix('=')?)).collect()
}

fn leading_string(value: &str) -> Option<String> {
    match value.trim_start().strip_prefix('\'') {
        Some(literal) => literal.split('\'').next().map(str::to_owned),
        None => json::unquote(value),
    }
}

/// A workspace's manifest, with `member` in the place of its members.
pub fn with_only_member(manifest: &str, member: &str) -> String {
    let mut text = String::new();
    let mut is_in_list = false;
    for line in manifest.split_inclusive('\n') {
        let key = line.split_once('=').map(|(key, _)| key.trim());
        if key == Some("members") {
            text += &format!("members = [{}]\n", json::quote(member));
        }
        is_in_list |= matches!(key, Some("members" | "default-members"));
        if !is_in_list {
            text += line;
        } else if line.contains(']') {
            is_in_list = false;
        }
    }
    text
}

/// The folder in `problems` of the package `name`, for a folder that was renamed but whose package
/// was not. This reads every manifest, so it looks only if there are cases under that name.
pub fn renamed_folder(root: &Path, name: &str) -> Option<String> {
    if !root.join("testdata").join(name).is_dir() {
        return None;
    }
    let problems = root.join("problems");
    let has_it =
        |folder: &PathBuf| string(&read(&problems.join(folder)), "name").as_deref() == Some(name);
    let folder = files::names_in(&problems).ok()?.into_iter().filter(has_it).min()?;
    Some(folder.display().to_string())
}
