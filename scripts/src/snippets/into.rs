//! Appends to a user's file the modules that it lacks.

use super::library::{Library, Module};
use super::paths::from_solution;
use crate::basics::{files, Result};
use crate::syntax::imports::imports;
use crate::syntax::items::{self, text};
use crate::syntax::lexer::{lex, Token};
use std::fs::File;
use std::io::Write;
use std::path::Path;

/// Returns the names of those appended, and of those among them that the file also reaches through
/// the crate `shared`. A missing file is made.
pub fn append_missing(
    path: &Path,
    mut modules: Vec<Module>,
    library: &Library,
) -> Result<[Vec<String>; 2]> {
    let file = File::options().read(true).append(true).create(true).open(path);
    let mut file = files::at(path, file)?;
    let old = files::at(path, std::io::read_to_string(&file))?;
    let tokens = lex(&old, path)?;
    let present = module_names(&tokens);
    modules.retain(|it| !present.iter().any(|name| name == it.name.trim_start_matches("r#")));

    let mut new: String = modules.iter().flat_map(|module| ["\n", &module.code]).collect();
    if old.is_empty() {
        new = new.trim_start().to_owned();
    } else if !old.ends_with('\n') && !new.is_empty() {
        new.insert(0, '\n');
    }
    let new = if old.contains("\r\n") { new.replace('\n', "\r\n") } else { new };
    let written =
        file.write_all(new.as_bytes()).inspect_err(|_| drop(file.set_len(old.len() as u64)));
    files::at(path, written)?;
    let imported = from_solution(&tokens).and_then(|it| library.gather(it)).unwrap_or_default();
    let added = modules.iter().map(|module| module.name.clone());
    Ok([added.clone().collect(), added.filter(|name| imported.contains_key(name)).collect()])
}

// Those declared at the top level, and those imported there from the crate `shared`.
fn module_names(tokens: &[Token]) -> Vec<String> {
    let mut names = Vec::new();
    for at in items::siblings(tokens, 0) {
        if text(tokens, at) == "mod" {
            names.push(tokens[at + 1].name().to_owned());
        } else if items::reads(tokens, at, "use shared ::") {
            let whole = imports(&tokens[at + 1..items::item(tokens, at).span.end - 1]);
            let whole = whole.iter().filter(|import| import.path.len() == 3);
            names.extend(whole.map(|import| import.path[2].name().to_owned()));
        }
    }
    names
}
