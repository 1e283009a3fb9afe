//! The folders of the scripts' crate depend on each other in one direction.

use crate::sandbox::{project, tree};
use std::fs;

/// The word after each path to the crate's root, in a module that lies `depth` levels below that
/// root. After `crate::{`, it is each word up to the end of the statement.
fn names_at_the_root(code: &str, depth: usize) -> Vec<String> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<String>().replace(&"super::".repeat(depth), "crate::");
    let mut names = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let statement = rest.split(';').next().unwrap();
        let words = statement.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let count = if rest.starts_with('{') { usize::MAX } else { 1 };
        names.extend(words.take(count).filter(|word| !word.is_empty()).map(str::to_owned));
    }
    names
}

#[test]
fn every_way_to_the_root_is_seen() {
    for (code, names) in [
        ("use crate::build::Profile;", &["build"][..]),
        ("pub use crate::{basics,\n stress};", &["basics", "stress"]),
        ("let shown = crate::terminal::say(1);", &["terminal"]),
        ("use super::super::commands;", &["commands"]),
        ("use super::sibling; \n// crate::commands", &[]),
    ] {
        assert_eq!(names_at_the_root(code, 2), names, "{code}");
    }
}

#[test]
fn a_folder_names_only_those_declared_above_it() {
    let source = project().join("scripts/src");
    let main = fs::read_to_string(source.join("main.rs")).unwrap();
    let folders: Vec<&str> =
        main.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let mut reference_count = 0;
    for (rank, folder) in folders.iter().enumerate() {
        for file in tree(&source.join(folder)).iter().filter(|path| path.is_file()) {
            let part_count = file.strip_prefix(&source).unwrap().iter().count();
            let depth = if file.ends_with("mod.rs") { part_count - 1 } else { part_count };
            for name in names_at_the_root(&fs::read_to_string(file).unwrap(), depth) {
                let is_below = folders[rank + 1..].contains(&name.as_str());
                assert!(!is_below, "{} names {name}", file.display());
                reference_count += 1;
            }
        }
    }
    assert!(reference_count > folders.len());
}
