//! Appends to a user's file the modules that it lacks.

use super::library::{without_raw_mark, Library};
use super::paste::Module;
use super::paths;
use crate::basics::{files, Result};
use crate::syntax::imports::imports;
use crate::syntax::items::{self, Item};
use crate::syntax::lexer::{lex, Token};
use crate::syntax::render::{render, Comments, Indent};
use crate::syntax::tokens::mentions;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// The names of the modules that were appended.
pub struct Appended {
    pub all: Vec<String>,
    /// Those that the file also reaches through the crate `shared`, and so now has twice.
    pub doubled: Vec<String>,
}

/// Appends those of the `modules` whose names are free in the file. A missing file is made.
pub fn append_missing(path: &Path, modules: &[Module], library: &Library) -> Result<Appended> {
    let file = File::options().read(true).append(true).create(true).open(path);
    let mut file = files::at(path, file)?;
    let old_text = files::at(path, io::read_to_string(&file))?;
    let tokens = lex(&old_text, path)?;

    let missing: Vec<&Module> =
        modules.iter().filter(|module| namesake(&tokens, &module.name).is_none()).collect();
    if !missing.is_empty() {
        refuse_clashes(&tokens, modules, path)?;
    }
    if let Err(error) = file.write_all(continuation(&old_text, &missing).as_bytes()) {
        let _ = file.set_len(old_text.len() as u64);
        return files::at(path, Err(error));
    }

    let all: Vec<String> = missing.iter().map(|module| module.name.clone()).collect();
    let doubled = reached_through_shared(&all, &tokens, library);
    Ok(Appended { all, doubled })
}

/// Those of the snippets `names` that the file reaches through the crate `shared`. They serve only
/// a warning, so a file whose paths can't be followed counts as reaching none.
fn reached_through_shared(names: &[String], file: &[Token], library: &Library) -> Vec<String> {
    let references = paths::from_solution(file).unwrap_or_default();
    let from_shared = library.gather(references).unwrap_or_default();
    names.iter().filter(|name| from_shared.contains_key(*name)).cloned().collect()
}

/// The text that adds the modules to `old_text`, with the same line ends.
fn continuation(old_text: &str, modules: &[&Module]) -> String {
    let mut text = String::new();
    for module in modules {
        text.push('\n');
        text += &module.code;
    }
    if old_text.is_empty() {
        text = text.trim_start().to_owned();
    } else if !old_text.ends_with('\n') && !text.is_empty() {
        text.insert(0, '\n');
    }
    if old_text.contains("\r\n") {
        text = text.replace('\n', "\r\n");
    }
    text
}

/// Refuses a file whose own items have the names of needed modules, and can't stand in for them.
/// Such an item may be an edited copy or quite another thing, which only rustc can tell.
fn refuse_clashes(file: &[Token], modules: &[Module], path: &Path) -> Result<()> {
    // The needed modules as they would stand in the file, with its own items in place of ours.
    let mut all_modules = String::new();
    let mut clashes = Vec::new();
    for Module { name, code } in modules {
        let pasted = bare_text(&lex(code, path)?);
        match namesake(file, name) {
            Some(own) if !is_import_from_shared(&own) && bare_text(own.code()) != pasted => {
                all_modules += &bare_text(own.code());
                clashes.push(file[own.keyword].remark(&format!("the file's own `{name}`")));
            }
            _ => all_modules += &pasted,
        }
    }
    if clashes.is_empty() || compiles(&all_modules, path)? {
        return Ok(());
    }
    let cause = "clashes with the snippet of that name, so nothing was added";
    Err(format!("{} {cause}: rename or remove it", clashes.join(" or ")).into())
}

fn is_import_from_shared(item: &Item) -> bool {
    item.kind() == "use" && mentions(item.code(), "shared")
}

/// The code without its comments and its blank lines.
fn bare_text(code: &[Token]) -> String {
    render(code, Comments::Drop, Indent::Tight)
}

/// Whether the code compiles as a library, in the folder of the file `beside`.
fn compiles(code: &str, beside: &Path) -> Result<bool> {
    let mut rustc = Command::new("rustc")
        .args(["-", "--edition=2021", "--crate-type=lib", "--cap-lints=allow", "--emit=metadata=-"])
        .current_dir(beside.canonicalize()?.with_file_name(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    if let Some(mut input) = rustc.stdin.take() {
        input.write_all(code.as_bytes())?;
    }
    Ok(rustc.wait_with_output()?.status.success())
}

/// The item of the file that a module of this name would collide with.
fn namesake<'a>(file: &'a [Token], name: &str) -> Option<Item<'a>> {
    let name = without_raw_mark(name);
    items::top_level(file).into_iter().find(|item| match item.kind() {
        "mod" | "struct" | "enum" => file[item.keyword + 1].name() == name,
        "use" => imports(item).iter().any(|import| {
            // In `use bfs::bfs`, the name that is bound is a function's.
            let mention_count = import.path.iter().filter(|word| word.name() == name).count();
            import.name() == name && mention_count == 1
        }),
        _ => false,
    })
}
