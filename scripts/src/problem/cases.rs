//! Finds a problem's cases, and saves new ones.

use crate::basics::{files, Result};
use std::path::{Path, PathBuf};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

/// The cases in `folder` and below it, in natural order.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    if !folder.is_dir() {
        return Ok(cases);
    }
    for entry in files::at(folder, folder.read_dir())? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') {
            continue;
        } else if path.is_dir() {
            let nested = |case: Case| Case { name: format!("{name}/{}", case.name), ..case };
            cases.extend(find(&path)?.into_iter().map(nested));
        } else if let Some(name) = name.strip_suffix(".in") {
            let answers = ANSWER_EXTENSIONS.map(|extension| path.with_extension(extension));
            let expected = answers.into_iter().find(|answer| answer.exists());
            cases.push(Case { name: name.to_owned(), input: path, expected });
        }
    }
    cases.sort_by_cached_key(|case| natural_order(&case.name));
    Ok(cases)
}

/// A key under which `sample-10` follows `sample-2`.
pub fn natural_order(name: &str) -> String {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = runs.map(String::from_utf8_lossy).map(|run| match run.parse::<u64>() {
        Ok(number) => format!("{number:020}"),
        Err(_) => run.into_owned(),
    });
    padded.collect()
}

/// Saves a case under the first free name `PREFIX-N`, and returns that name.
pub fn save(folder: &Path, prefix: &str, input: &[u8], expected: &[u8]) -> Result<String> {
    let path = |name: &str, extension: &str| folder.join(format!("{name}.{extension}"));
    let is_free = |name: &String| {
        let mut extensions = ["in"].iter().chain(&ANSWER_EXTENSIONS);
        extensions.all(|extension| path(name, extension).symlink_metadata().is_err())
    };
    let mut names = (1..u32::MAX).map(|number| format!("{prefix}-{number}"));
    let name = names.find(is_free).ok_or("no name is free")?;
    files::create(&path(&name, "in"), input)?;
    files::create(&path(&name, "out"), expected)?;
    Ok(name)
}
