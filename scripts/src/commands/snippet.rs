use super::arguments::Arguments;
use crate::basics::{json::quote, Result};
use crate::snippets::{into::append_missing, library::Library};
use crate::terminal::{clipboard, report::say};
use std::collections::BTreeSet;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

pub const HELP: &str = "\
Usage: snippet.sh [NAME...] [--into FILE] [--bare] [--copy] [--vscode]

Prints the snippets and those that they need, as modules to paste into any Rust file. Name each one
that you call, as in `grid bfs` or `astar hashed`. With no name, it lists the templates, which stand
alone, and then the snippets by their folders.

  --into FILE   instead, append to this file the modules that it lacks, and change nothing else
  --bare        leave out the comments
  --copy        also put the text on the clipboard
  --vscode      print a file to save as .vscode/search.code-snippets, with each name as a prefix
  --help        show this text";

const TEMPLATES: &str = "template";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let into: Option<PathBuf> = arguments.value("--into")?;
    let [bare, copy, vscode] = ["--bare", "--copy", "--vscode"].map(|flag| arguments.flag(flag));
    let (names, library) = (arguments.names()?, Library::open(root)?);
    if let Some(file) = into {
        if names.is_empty() || copy || vscode {
            Err("--into needs a snippet's name, and takes neither --copy nor --vscode")?;
        }
        let [added, doubled] = append_missing(&file, library.paste(&names, bare)?, &library)?;
        match added.join(", ") {
            added if added.is_empty() => say(format!("{} has them already", file.display())),
            added => say(format!("added to {}: {added}", file.display())),
        }
        for name in doubled {
            let clash = format!("the types of `{name}` and of `shared::{name}` don't mix");
            eprintln!("warning: {clash}. Take all snippets from the file, or all from `shared`");
        }
        return Ok(true);
    }
    let text = if vscode {
        editor_file(&library, &names, bare)?
    } else if names.is_empty() {
        list(&library)
    } else {
        pasted(&library, &names, bare)?
    };
    clipboard::print(&text, copy).map(|()| true)
}

fn pasted(library: &Library, names: &[String], bare: bool) -> Result<String> {
    let modules = library.paste(names, bare)?.into_iter().map(|module| module.code);
    Ok(modules.collect::<Vec<_>>().join("\n"))
}

// In a pipe every line starts with a name, as users' scripts rely on.
fn list(library: &Library) -> String {
    let group = |name: &str| match library.folder_of(name) {
        _ if name.starts_with("plain_") => TEMPLATES,
        folder => folder.unwrap_or("own"),
    };
    let mut names = Vec::from_iter(library.names());
    let widths = library.names().map(|name| (name.len(), group(name).len()));
    let (first, second) = widths.fold((0, 0), |most, it| (most.0.max(it.0), most.1.max(it.1)));
    let first_of_group = |name: &str| library.names().position(|other| group(other) == group(name));
    names.sort_by_key(|name| (group(name) != TEMPLATES, first_of_group(name)));
    let line = |name: &&str| {
        let purpose = library.purpose(name).unwrap_or_else(|error| format!("BROKEN: {error}"));
        let line = format!("{name:first$}  {:second$}  {purpose}", group(name));
        line.lines().next().unwrap_or("").trim_end().to_owned() + "\n"
    };
    let groups = names.chunk_by(|a, b| group(a) == group(b));
    let groups: Vec<String> = groups.map(|names| names.iter().map(line).collect()).collect();
    groups.join(if std::io::stdout().is_terminal() { "\n" } else { "" })
}

fn editor_file(library: &Library, names: &[String], bare: bool) -> Result<String> {
    let mut entries = Vec::new();
    let all = library.names().filter(|_| names.is_empty());
    for name in BTreeSet::from_iter(all.chain(names.iter().map(String::as_str))) {
        match editor_entry(library, name, bare) {
            Err(error) if names.is_empty() => eprintln!("left out {name}: {error}"),
            entry => entries.push(entry?),
        }
    }
    Ok(format!("{{\n{}\n}}\n", entries.join(",\n")))
}

fn editor_entry(library: &Library, name: &str, bare: bool) -> Result<String> {
    // To the editor, `$` starts a placeholder and `\` an escape.
    let body = pasted(library, &[name.to_owned()], bare)?.replace('\\', "\\\\").replace('$', "\\$");
    let lines: Vec<_> = body.split('\n').map(|line| format!("      {}", quote(line))).collect();
    let (name, purpose, lines) = (quote(name), quote(&library.purpose(name)?), lines.join(",\n"));
    Ok(format!(
        "  {name}: {{\n    \"scope\": \"rust\",\n    \"prefix\": {name},\n    \
         \"description\": {purpose},\n    \"body\": [\n{lines}\n    ]\n  }}"
    ))
}
