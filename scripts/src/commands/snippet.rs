use super::arguments::Arguments;
use crate::basics::json::quote;
use crate::basics::Result;
use crate::source::library::Library;
use crate::terminal::clipboard;
use std::collections::BTreeSet;
use std::path::Path;

pub const HELP: &str = "\
Usage: snippet.sh [NAME...] [--bare] [--copy] [--vscode]

Prints the snippets and those that they need, as modules to paste into any Rust file.
With no name, it lists the snippets.

  --bare     leave out the comments
  --copy     also put the text on the clipboard
  --vscode   print a VS Code snippets file, with each snippet's name as its prefix
  --help     show this text";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let [bare, copy, vscode] = ["--bare", "--copy", "--vscode"].map(|flag| arguments.flag(flag));
    let (names, library) = (arguments.names()?, Library::open(root)?);
    let all: Vec<_> = library.names().map(str::to_owned).collect();
    let text = if vscode {
        let names = BTreeSet::from_iter(if names.is_empty() { &all } else { &names });
        let entries = names.iter().map(|name| editor_entry(&library, name, bare));
        format!("{{\n{}\n}}\n", entries.collect::<Result<Vec<_>>>()?.join(",\n"))
    } else if names.is_empty() {
        let width = all.iter().map(String::len).max().unwrap_or(0);
        let line = |name: &String| {
            Ok(format!("{name:width$}  {}", library.purpose(name)?).trim_end().to_owned() + "\n")
        };
        all.iter().map(line).collect::<Result<_>>()?
    } else {
        library.paste(&names, bare)?
    };
    clipboard::print(&text, copy).map(|()| true)
}

fn editor_entry(library: &Library, name: &str, bare: bool) -> Result<String> {
    // To the editor, `$` starts a placeholder and `\` an escape.
    let body = library.paste(&[name.to_owned()], bare)?.replace('\\', "\\\\").replace('$', "\\$");
    let lines: Vec<_> = body.split('\n').map(|line| format!("      {}", quote(line))).collect();
    let (name, purpose, lines) = (quote(name), quote(&library.purpose(name)?), lines.join(",\n"));
    Ok(format!(
        "  {name}: {{\n    \"scope\": \"rust\",\n    \"prefix\": {name},\n    \
         \"description\": {purpose},\n    \"body\": [\n{lines}\n    ]\n  }}"
    ))
}
