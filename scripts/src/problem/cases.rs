//! Finds a problem's cases, and saves new ones.

use crate::basics::{files, Result};
use std::fs::File;
use std::io::{ErrorKind, Write};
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
            cases.push(Case { name: name.to_owned(), expected: answer(&path), input: path });
        }
    }
    cases.sort_by_cached_key(|case| natural_order(&case.name));
    Ok(cases)
}

// Beside the input, or for `in/X.in` in the folder `out`.
fn answer(input: &Path) -> Option<PathBuf> {
    let folder = input.parent().filter(|folder| folder.ends_with("in"));
    let apart =
        folder.zip(input.file_name()).map(|(folder, name)| folder.with_file_name("out").join(name));
    let stems = [input.to_owned()].into_iter().chain(apart);
    stems
        .flat_map(|stem| ANSWER_EXTENSIONS.map(|end| stem.with_extension(end)))
        .find(|path| path.exists())
}

/// The case with this name or this last part of one, or else the file at that path.
pub fn named(folder: &Path, given: &str) -> Result<Case> {
    let (mut cases, name) = (find(folder)?, given.strip_suffix(".in").unwrap_or(given));
    let file = Path::new(given);
    let ending: Vec<_> =
        (0..cases.len()).filter(|&at| Path::new(&cases[at].name).ends_with(name)).collect();
    match (cases.iter().position(|case| case.name == name), &ending[..]) {
        _ if given != name && file.is_file() => {}
        (Some(at), _) | (None, &[at]) => return Ok(cases.swap_remove(at)),
        _ if file.exists() && !file.is_dir() => {}
        _ => {
            let names: Vec<_> = cases.iter().map(|case| format!("\n  {}", case.name)).collect();
            Err(format!(
                "{given:?} names no one case and no file. The cases are:{}",
                names.concat()
            ))?
        }
    }
    Ok(Case { name: given.to_owned(), input: file.to_owned(), expected: answer(file) })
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
pub fn save(folder: &Path, prefix: &str, input: &[u8], expected: Option<&[u8]>) -> Result<String> {
    files::at(folder, std::fs::create_dir_all(folder))?;
    for name in (1..u32::MAX).map(|number| format!("{prefix}-{number}")) {
        let path = |extension: &str| folder.join(format!("{name}.{extension}"));
        if ANSWER_EXTENSIONS.iter().any(|end| path(end).symlink_metadata().is_ok()) {
            continue;
        }
        // To make the input is to claim the name, so two scripts at once can't take the same.
        match File::create_new(path("in")) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            made => files::at(&path("in"), made.and_then(|mut file| file.write_all(input)))?,
        }
        return expected.map_or(Ok(()), |text| files::create(&path("out"), text)).map(|()| name);
    }
    Err("no name is free".into())
}
