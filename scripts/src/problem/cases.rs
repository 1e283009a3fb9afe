//! Finds a problem's cases, and saves new ones.

use super::kit;
use super::layouts::{answer_places, case_name, is_marked_as_input};
use crate::basics::{files, Result};
use crate::process::uninterrupted;
use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The files of an input and its expected output.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    /// Further files that claim to be its expected output.
    pub rivals: Vec<PathBuf>,
}

impl Case {
    pub fn new(name: impl Into<String>, input: PathBuf, expected: Option<PathBuf>) -> Self {
        Self { name: name.into(), input, expected, rivals: Vec::new() }
    }
}

/// What a problem's folder in `testdata` holds.
pub struct Stored {
    /// In natural order.
    pub cases: Vec<Case>,
    /// The files that are part of no case and of no kit.
    pub other_files: Vec<String>,
}

pub fn find(folder: &Path) -> Result<Stored> {
    let mut files = files::below(folder)?;
    let mut cases = Vec::new();
    for input in take_out_kit(&mut files) {
        cases.push(Case::new(case_name(&input), folder.join(input), None));
    }
    files.sort();
    let spellings = Spellings::new(&files);
    let mut unused: BTreeSet<&PathBuf> = files.iter().collect();
    for file in &files {
        let answers = spellings.answers_of(file);
        if answers.is_empty() && !is_marked_as_input(file) {
            continue;
        }
        unused.remove(file);
        for answer in &answers {
            unused.remove(answer);
        }
        let mut answers = answers.into_iter().map(|answer| folder.join(answer));
        let expected = answers.next();
        let rivals = answers.collect();
        cases.push(Case { name: case_name(file), input: folder.join(file), expected, rivals });
    }
    cases.sort_by_cached_key(|case| natural_order(&case.name));
    let other_files = unused.iter().map(|file| file.display().to_string()).collect();
    Ok(Stored { cases, other_files })
}

/// Removes the files of a contest's kit, and returns the inputs among them. An output there is one
/// of the contestant's, and not an expected one.
fn take_out_kit(files: &mut Vec<PathBuf>) -> Vec<PathBuf> {
    let Some(folder) = kit::folder_among(files).map(Path::to_owned) else { return Vec::new() };
    let mut inputs = files.clone();
    inputs.retain(|file| file.strip_prefix(&folder).is_ok_and(kit::is_input));
    files.retain(|file| !file.starts_with(&folder));
    inputs
}

/// Files by their paths in lower case.
struct Spellings<'a> {
    files: HashMap<OsString, Vec<&'a PathBuf>>,
}

impl<'a> Spellings<'a> {
    fn new(all: &'a [PathBuf]) -> Self {
        let mut files: HashMap<_, Vec<_>> = HashMap::new();
        for file in all {
            files.entry(file.as_os_str().to_ascii_lowercase()).or_default().push(file);
        }
        Self { files }
    }

    /// The files whose paths differ from this one at most in case.
    fn of(&self, path: &Path) -> &[&'a PathBuf] {
        self.files.get(&path.as_os_str().to_ascii_lowercase()).map_or(&[], Vec::as_slice)
    }

    fn answers_of(&self, input: &Path) -> Vec<&'a PathBuf> {
        // Where both `a.in` and `A.in` exist, each has only the answers that are spelt as it is.
        let has_one_spelling = self.of(input).len() == 1;
        let mut answers = Vec::new();
        for place in answer_places(input) {
            for &answer in self.of(&place) {
                if has_one_spelling || answer.with_extension("") == place.with_extension("") {
                    answers.push(answer);
                }
            }
        }
        answers
    }
}

/// The case with this name or this last part of a name, or else the file at that path.
pub fn named(folder: &Path, given: &str) -> Result<Case> {
    let cases = find(folder)?.cases;
    let file = Path::new(given);
    let name = case_name(file);
    // With its extension, it means a file that exists even where a case has the same name.
    let is_meant_as_a_file = given != name && file.is_file();
    if !is_meant_as_a_file && let Some(case) = only_match(&cases, &name) {
        return Ok(case.clone());
    }
    if file.exists() && !file.is_dir() {
        let expected = answer_places(file).into_iter().find(|place| place.exists());
        return Ok(Case::new(name, file.to_owned(), expected));
    }
    let names: String = cases.iter().map(|case| format!("\n  {}", case.name)).collect();
    Err(format!("{given:?} names no one case and no file. The cases are:{names}").into())
}

/// The case of that name, or else the only one whose name ends so.
fn only_match<'a>(cases: &'a [Case], name: &str) -> Option<&'a Case> {
    let matches: Vec<&Case> =
        cases.iter().filter(|case| Path::new(&case.name).ends_with(name)).collect();
    match matches[..] {
        [only] => Some(only),
        _ => matches.into_iter().find(|case| case.name == name),
    }
}

/// A key under which `sample-10` follows `sample-2`.
pub fn natural_order(name: &str) -> String {
    let mut key = String::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let run = String::from_utf8_lossy(run);
        match run.parse::<u64>() {
            // No `u64` has more than 20 digits.
            Ok(number) => key += &format!("{number:020}"),
            Err(_) => key += &run,
        }
    }
    key
}

/// Saves a case, whole or not at all, under the first free name `PREFIX-N`, and returns that name.
pub fn save(folder: &Path, prefix: &str, input: &[u8], expected: Option<&[u8]>) -> Result<String> {
    files::create_folder(folder)?;
    let mut number = 1;
    loop {
        let name = format!("{prefix}-{number}");
        let was_free = uninterrupted(|| save_if_free(folder, &name, input, expected))?;
        if was_free {
            return Ok(name);
        }
        number += 1;
    }
}

/// Saves the case unless its name is taken, and says whether it did.
///
/// To make the hidden draft is to claim the name, so two scripts at once can't take the same. The
/// draft becomes the input last of all, so not even a kill leaves a case that lacks a part.
fn save_if_free(folder: &Path, name: &str, input: &[u8], expected: Option<&[u8]>) -> Result<bool> {
    let draft = folder.join(format!(".{name}.draft"));
    let mut file = match File::create_new(&draft) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        created => files::at(&draft, created)?,
    };
    let path = |extension: &str| folder.join(format!("{name}.{extension}"));
    if ["in", "out", "ans"].iter().any(|extension| path(extension).symlink_metadata().is_ok()) {
        let _ = fs::remove_file(&draft);
        return Ok(false);
    }
    let mut write = || {
        files::at(&path("in"), file.write_all(input))?;
        if let Some(expected) = expected {
            files::create(&path("out"), expected)?;
        }
        files::at(&path("in"), fs::rename(&draft, path("in")))
    };
    if let Err(error) = write() {
        let _ = fs::remove_file(&draft);
        return Err(error);
    }
    Ok(true)
}
