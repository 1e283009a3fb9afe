//! The kit of an AtCoder Heuristic Contest: the folder that its `tools.zip` unpacks to.

use super::Role;
use std::path::{Path, PathBuf};

const SCORER: &str = "src/bin/vis.rs";
const TESTER: &str = "src/bin/tester.rs";
const GENERATOR: &str = "src/bin/gen.rs";

/// The programs that come with a contest, to score answers and to make inputs.
pub struct Kit {
    pub folder: PathBuf,
    /// The roles in which its programs act.
    pub roles: Vec<Role>,
}

impl Kit {
    pub fn open(folder: PathBuf) -> Self {
        let judge = if folder.join(TESTER).exists() { Role::Interactor } else { Role::Checker };
        let mut roles = vec![judge];
        if folder.join(GENERATOR).exists() {
            roles.push(Role::Generator);
        }
        Self { folder, roles }
    }
}

/// The folder of the kit that some of these files belong to, if they hold one.
pub fn folder_among(files: &[PathBuf]) -> Option<&Path> {
    let judges = files.iter().filter(|file| file.ends_with(SCORER) || file.ends_with(TESTER));
    judges.min()?.ancestors().nth(3)
}

/// Whether a file of a kit is an input, by its path from the kit's folder. The inputs lie in `in`,
/// or for a contest with several kinds of input in folders such as `inA` and `inB`.
pub fn is_input(file: &Path) -> bool {
    let path = file.to_string_lossy();
    let folder = path.split_once('/').map_or("", |(folder, _)| folder);
    let is_folder_of_inputs =
        folder.strip_prefix("in").is_some_and(|kind| !kind.starts_with(char::is_lowercase));
    let is_text = file.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
    (is_folder_of_inputs && is_text) || path.ends_with(".in")
}
