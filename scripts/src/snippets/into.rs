//! Appends to a user's file the modules that it lacks.

use super::library::{Library, Module};
use super::paths::from_solution;
use crate::basics::{files, Result};
use crate::syntax::imports::imports;
use crate::syntax::items::{self, mentions, Item};
use crate::syntax::lexer::{lex, Token};
use crate::syntax::render::{render, Comments, Indent};
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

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
    let (all, mut together, mut clashes) = (items::top_level(&tokens), String::new(), Vec::new());
    let plain = |code: &[Token]| render(code, Comments::Drop, Indent::Tight);
    for Module { name, code } in std::mem::take(&mut modules) {
        let ours = plain(&lex(&code, path)?);
        match all.iter().find(|item| binds(item, &name)) {
            None => modules.push(Module { name, code }),
            Some(own) if mentions(own.code(), "shared") && own.kind() == "use" => {}
            Some(own) if plain(own.code()) == ours => {}
            Some(own) => {
                together += &plain(own.code());
                clashes.push(tokens[own.keyword].remark(&format!("the file's own `{name}`")));
                continue;
            }
        }
        together += &ours;
    }
    // That may be an edited copy or quite another thing, which only rustc can tell.
    if !modules.is_empty() && !clashes.is_empty() && !compiles(&together, path)? {
        let cause = "clashes with the snippet of that name, so nothing was added";
        Err(format!("{} {cause}: rename or remove it", clashes.join(" or ")))?;
    }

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

fn compiles(library: &str, beside: &Path) -> Result<bool> {
    let mut rustc = Command::new("rustc");
    rustc.args("- --edition=2021 --crate-type=lib --cap-lints=allow --emit=metadata=-".split(' '));
    rustc.current_dir(beside.canonicalize()?.with_file_name("")).stdin(Stdio::piped());
    let mut rustc = rustc.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    rustc.stdin.take().map(|mut input| input.write_all(library.as_bytes())).transpose()?;
    Ok(rustc.wait_with_output()?.status.success())
}

// Whether the item declares or imports something that a module of this name would collide with.
fn binds(item: &Item, name: &str) -> bool {
    let name = name.trim_start_matches("r#");
    match item.code().splitn(2, |word| word.text == item.kind()).nth(1) {
        // In `use bfs::bfs`, that name is a function's.
        Some([tree @ .., _]) if item.kind() == "use" => imports(tree).iter().any(|import| {
            import.path.iter().position(|word| word.name() == name) == Some(import.path.len() - 1)
        }),
        Some([it, ..]) if matches!(item.kind(), "mod" | "struct" | "enum") => it.name() == name,
        _ => false,
    }
}
