//! `snippet.sh`

use super::arguments::Arguments;
use crate::basics::{json::quote, Result};
use crate::problem::workspace::Workspace;
use crate::snippets::{into::append_missing, library::Library, paste};
use crate::syntax::render::Comments;
use crate::terminal::{clipboard, say};
use std::collections::BTreeSet;
use std::io::{stdout, IsTerminal};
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

/// In the list, these stand for a folder's name.
const TEMPLATES: &str = "template";
const NO_FOLDER: &str = "own";

pub fn run(workspace: &Workspace, mut arguments: Arguments) -> Result<bool> {
    let into: Option<PathBuf> = arguments.value("--into")?;
    let comments = if arguments.flag("--bare") { Comments::Drop } else { Comments::Keep };
    let wants_copy = arguments.flag("--copy");
    let is_for_vscode = arguments.flag("--vscode");
    let names = arguments.names()?;
    let library = Library::open(&workspace.root)?;

    if let Some(file) = into {
        if names.is_empty() || wants_copy || is_for_vscode {
            return Err(
                "--into needs a snippet's name, and takes neither --copy nor --vscode".into()
            );
        }
        append(&file, &paste::modules(&library, &names, comments)?, &library)?;
        return Ok(true);
    }
    let text = if is_for_vscode {
        editor_file(&library, &names, comments)?
    } else if names.is_empty() {
        list(&library)
    } else {
        pasted(&library, &names, comments)?
    };
    clipboard::print(&text, wants_copy)?;
    Ok(true)
}

fn append(file: &Path, modules: &[paste::Module], library: &Library) -> Result<()> {
    let appended = append_missing(file, modules, library)?;
    if appended.all.is_empty() {
        say(format!("{} has them already", file.display()));
    } else {
        say(format!("added to {}: {}", file.display(), appended.all.join(", ")));
    }
    for name in appended.doubled {
        let clash = format!("the types of `{name}` and of `shared::{name}` don't mix");
        eprintln!("warning: {clash}. Take all snippets from the file, or all from `shared`");
    }
    Ok(())
}

fn pasted(library: &Library, names: &[String], comments: Comments) -> Result<String> {
    let modules = paste::modules(library, names, comments)?;
    let texts: Vec<String> = modules.into_iter().map(|module| module.code).collect();
    Ok(texts.join("\n"))
}

/// A line for each snippet, with its name, its group and its purpose.
fn list(library: &Library) -> String {
    let groups = groups(library);
    let name_width = library.names().map(str::len).max().unwrap_or(0);
    let group_width = groups.iter().map(|group| group.len()).max().unwrap_or(0);
    let mut text = String::new();
    for group in groups {
        // In a pipe every line starts with a name, as users' scripts rely on.
        if !text.is_empty() && stdout().is_terminal() {
            text.push('\n');
        }
        for name in library.names().filter(|name| group_of(library, name) == group) {
            let purpose = library.purpose(name).unwrap_or_else(|error| format!("BROKEN: {error}"));
            let purpose = purpose.lines().next().unwrap_or("");
            text += format!("{name:name_width$}  {group:group_width$}  {purpose}").trim_end();
            text.push('\n');
        }
    }
    text
}

/// The templates, and then the other groups in the order of `lib.rs`.
fn groups(library: &Library) -> Vec<&str> {
    let mut groups = Vec::new();
    for name in library.names() {
        let group = group_of(library, name);
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups.sort_by_key(|&group| group != TEMPLATES);
    groups
}

fn group_of<'a>(library: &'a Library, name: &str) -> &'a str {
    if name.starts_with("plain_") {
        TEMPLATES
    } else {
        library.folder_of(name).unwrap_or(NO_FOLDER)
    }
}

/// A file of snippets for VS Code. With no names, it holds every snippet that can be pasted.
fn editor_file(library: &Library, names: &[String], comments: Comments) -> Result<String> {
    let wanted: BTreeSet<&str> = if names.is_empty() {
        library.names().collect()
    } else {
        names.iter().map(String::as_str).collect()
    };
    let mut entries = Vec::new();
    for name in wanted {
        match editor_entry(library, name, comments) {
            Ok(entry) => entries.push(entry),
            Err(error) if names.is_empty() => eprintln!("left out {name}: {error}"),
            Err(error) => return Err(error),
        }
    }
    Ok(format!("{{\n{}\n}}\n", entries.join(",\n")))
}

fn editor_entry(library: &Library, name: &str, comments: Comments) -> Result<String> {
    let code = pasted(library, &[name.to_owned()], comments)?;
    // To the editor, `$` starts a placeholder and `\` an escape.
    let code = code.replace('\\', "\\\\").replace('$', "\\$");
    let lines: Vec<String> = code.split('\n').map(quote).collect();
    let body = lines.join(",\n      ");
    let purpose = quote(&library.purpose(name)?);
    let name = quote(name);
    Ok(format!(
        r#"  {name}: {{
    "scope": "rust",
    "prefix": {name},
    "description": {purpose},
    "body": [
      {body}
    ]
  }}"#
    ))
}
