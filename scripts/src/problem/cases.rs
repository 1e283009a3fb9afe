//! Finds a problem's cases in any judge's layout, and saves new ones.

use crate::basics::{files, Result};
use crate::process::uninterrupted;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    /// Further files that claim to be its answer.
    pub rivals: Vec<PathBuf>,
}

impl Case {
    pub fn new(name: impl Into<String>, input: PathBuf, expected: Option<PathBuf>) -> Self {
        Self { name: name.into(), input, expected, rivals: Vec::new() }
    }
}

/// The cases in `folder` and below it, in natural order, and the names of the other files.
pub fn find(folder: &Path) -> Result<(Vec<Case>, Vec<String>)> {
    let (mut files, mut cases) = (files::below(folder)?, Vec::new());
    if let Some(tools) = super::scoring::tools_among(&files).map(Path::to_owned) {
        let is_input = |file: &Path| file.starts_with("in") || is(file.extension(), "in");
        files.retain(|file| file.strip_prefix(&tools).map_or(true, is_input));
    }
    let key = |file: &Path| file.as_os_str().to_ascii_lowercase();
    let (mut unused, mut spellings) = (BTreeSet::from_iter(&files), BTreeMap::<_, Vec<_>>::new());
    unused.iter().for_each(|&file| spellings.entry(key(file)).or_default().push(file));
    for file in &files {
        let ((is_marked, places), mut answers) = (answer_places(file), Vec::<&PathBuf>::new());
        // Where both `a.in` and `A.in` exist, each has only the answers that are spelt as it is.
        let is_alone = spellings[&key(file)].len() == 1;
        for (place, stem) in places.iter().map(|place| (key(place), place.with_extension(""))) {
            let found = spellings.get(&place).into_iter().flatten();
            answers.extend(found.filter(|it| is_alone || it.with_extension("") == stem));
        }
        if is_marked || !answers.is_empty() {
            answers.iter().chain([&file]).for_each(|used| _ = unused.remove(used));
            let mut answers = answers.into_iter().map(|answer| folder.join(answer));
            let case = Case::new(case_name(file), folder.join(file), answers.next());
            cases.push(Case { rivals: answers.collect(), ..case });
        }
    }
    cases.sort_by_cached_key(|case| natural_order(&case.name));
    Ok((cases, unused.iter().map(|file| file.display().to_string()).collect()))
}

// Whether its path marks the file as an input, and where its answer would lie if it is one. The pairs
// are `X.in` and `X.out` or `X.ans` (Kattis), `in/X` and `out/X` (AtCoder, Library Checker), `01` and
// `01.a` (Polygon), `I.1` and `O.1` (USACO), and `X.in.1` and `X.out.1` (COCI).
fn answer_places(file: &Path) -> (bool, Vec<PathBuf>) {
    let (stem, end) = (file.with_extension(""), file.extension().unwrap_or_default());
    let end = end.to_string_lossy();
    let is_numbered = end.starts_with(|first: char| first.is_ascii_digit());
    let mut places = match end.to_ascii_lowercase().as_str() {
        "in" => ANSWER_EXTENSIONS.map(|end| file.with_extension(end)).into(),
        _ if is_numbered && is(stem.extension(), "in") => {
            vec![stem.with_extension(format!("out.{end}"))]
        }
        _ if is_numbered && is(stem.file_name(), "i") => {
            vec![file.with_file_name(format!("O.{end}"))]
        }
        _ => Vec::new(),
    };
    let mut is_marked = !places.is_empty();
    if let Some(inputs) = file.ancestors().skip(1).find(|folder| is(folder.file_name(), "in")) {
        let within = places.iter().map(|place| &**place).chain([file]);
        let within = within.flat_map(|place| place.strip_prefix(inputs));
        places.extend(Vec::from_iter(within.map(|it| inputs.with_file_name("out").join(it))));
        is_marked |= end.is_empty() || is(file.extension(), "txt");
    }
    places.extend(end.is_empty().then(|| file.with_extension("a")));
    (is_marked, places)
}

fn is(part: Option<&OsStr>, mark: &str) -> bool {
    part.is_some_and(|part| part.eq_ignore_ascii_case(mark))
}

fn case_name(file: &Path) -> String {
    let says_nothing = is(file.extension(), "in") || is(file.extension(), "txt");
    if says_nothing { file.with_extension("") } else { file.into() }.display().to_string()
}

/// The case with this name or this last part of one, or else the file at that path.
pub fn named(folder: &Path, given: &str) -> Result<Case> {
    let (file, mut cases) = (Path::new(given), find(folder)?.0);
    let name = case_name(file);
    let ending: Vec<_> =
        (0..cases.len()).filter(|&at| Path::new(&cases[at].name).ends_with(&name)).collect();
    match (cases.iter().position(|case| case.name == name), &ending[..]) {
        _ if given != name && file.is_file() => {}
        (Some(at), _) | (None, &[at]) => return Ok(cases.swap_remove(at)),
        _ if file.exists() && !file.is_dir() => {}
        _ => {
            let names = String::from_iter(cases.iter().map(|case| format!("\n  {}", case.name)));
            Err(format!("{given:?} names no one case and no file. The cases are:{names}"))?
        }
    }
    let expected = answer_places(file).1.into_iter().find(|place| place.exists());
    Ok(Case::new(name, file.to_owned(), expected))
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

/// Saves a case, whole or not at all, under the first free name `PREFIX-N`, and returns that name.
pub fn save(folder: &Path, prefix: &str, input: &[u8], expected: Option<&[u8]>) -> Result<String> {
    files::at(folder, fs::create_dir_all(folder))?;
    for name in (1..u32::MAX).map(|number| format!("{prefix}-{number}")) {
        if uninterrupted(|| save_as(folder, &name, input, expected))? {
            return Ok(name);
        }
    }
    Err("no name is free".into())
}

// To make the hidden draft is to claim the name, so two scripts at once can't take the same. It
// becomes the input last of all, so not even a kill leaves a case that lacks a part.
fn save_as(folder: &Path, name: &str, input: &[u8], expected: Option<&[u8]>) -> Result<bool> {
    let path = |extension: &str| folder.join(format!("{name}.{extension}"));
    let draft = folder.join(format!(".{name}.draft"));
    let mut file = match File::create_new(&draft) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        made => files::at(&draft, made)?,
    };
    let mut write = || {
        files::at(&path("in"), file.write_all(input))?;
        expected.map_or(Ok(()), |text| files::create(&path("out"), text))?;
        files::at(&path("in"), fs::rename(&draft, path("in"))).map(|()| true)
    };
    let is_taken = ["in", "out", "ans"].iter().any(|end| path(end).symlink_metadata().is_ok());
    let outcome = if is_taken { Ok(false) } else { write() };
    if !matches!(outcome, Ok(true)) {
        let _ = fs::remove_file(&draft);
    }
    outcome
}
