//! How the archives of judges name an input and its answer.
//!
//! | Input | Answer | Judge |
//! |---|---|---|
//! | `X.in` | `X.out` or `X.ans` | Most, and Kattis |
//! | `in/X` | `out/X` | AtCoder, Library Checker |
//! | `01` | `01.a` | Polygon |
//! | `I.1` | `O.1` | USACO |
//! | `X.in.1` | `X.out.1` | COCI |
//!
//! Any of these may be in capitals.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Whether its path alone makes the file an input. Any other is one only if it has an answer.
pub fn is_marked_as_input(file: &Path) -> bool {
    let is_text = file.extension().is_none() || is(file.extension(), "txt");
    !answers_beside(file).is_empty() || (is_text && folder_of_inputs(file).is_some())
}

/// Where the answer may lie, if the file is an input.
pub fn answer_places(file: &Path) -> Vec<PathBuf> {
    let beside = answers_beside(file);
    let mut places = beside.clone();
    if let Some(inputs) = folder_of_inputs(file) {
        let outputs = inputs.with_file_name("out");
        for place in beside.iter().map(PathBuf::as_path).chain([file]) {
            if let Ok(within) = place.strip_prefix(inputs) {
                places.push(outputs.join(within));
            }
        }
    }
    if file.extension().is_none() {
        places.push(file.with_extension("a"));
    }
    places
}

/// The places in the input's own folder, for the layouts that mark it by its name.
fn answers_beside(file: &Path) -> Vec<PathBuf> {
    let stem = file.with_extension("");
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let is_numbered = extension.starts_with(|first: char| first.is_ascii_digit());
    if is(file.extension(), "in") {
        vec![file.with_extension("out"), file.with_extension("ans")]
    } else if is_numbered && is(stem.extension(), "in") {
        vec![stem.with_extension(format!("out.{extension}"))]
    } else if is_numbered && is(stem.file_name(), "i") {
        vec![file.with_file_name(format!("O.{extension}"))]
    } else {
        Vec::new()
    }
}

/// The innermost folder named `in` that holds the file.
fn folder_of_inputs(file: &Path) -> Option<&Path> {
    file.ancestors().skip(1).find(|folder| is(folder.file_name(), "in"))
}

/// The input's path, without an extension that all inputs have.
pub fn case_name(file: &Path) -> String {
    if is(file.extension(), "in") || is(file.extension(), "txt") {
        file.with_extension("").display().to_string()
    } else {
        file.display().to_string()
    }
}

/// Whether this part of a path exists and reads as `mark`, in capitals or not.
fn is(part: Option<&OsStr>, mark: &str) -> bool {
    part.is_some_and(|part| part.eq_ignore_ascii_case(mark))
}
