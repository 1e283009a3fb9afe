//! Parts a LeetCode solution from the code that only runs it here.

use super::entry::{type_names, type_of, Entry};
use super::nodes;
use crate::basics::Result;
use crate::snippets::library::Snippets;
use crate::syntax::edit;
use crate::syntax::imports::{imports, Import};
use crate::syntax::items::{self, Item};
use crate::syntax::lexer::Token;
use crate::syntax::reach::{self, words, Condition, Part, Qualified, Word};
use crate::syntax::tokens::{mentions, places, text};

/// `reach` wants the name of a module. The whole solution counts as one, so any name will do.
const MODULE: &str = "solution";

/// Takes out `main`, and the items and imports that only it leads to. Returns those items.
/// `snippets` are those that the whole file uses.
pub fn take_out(tokens: &mut Vec<Token>, snippets: &Snippets, entry: &Entry) -> Result<Vec<Token>> {
    let items = items::top_level(tokens);
    let mut helper_types = type_names(tokens);
    helper_types.retain(|name| !entry.may_be(name));

    let parts_by_item: Vec<Vec<Part>> =
        items.iter().map(|item| parts_of(item, snippets, &helper_types)).collect();
    let all_parts: Vec<&Part> = parts_by_item.iter().flatten().collect();
    let is_needed = reach::needed(&all_parts);

    let mut local_code = Vec::new();
    let mut replacements = Vec::new();
    let mut first_part = 0;
    for (item, parts) in items.iter().zip(&parts_by_item) {
        let are_parts_needed = &is_needed[first_part..first_part + parts.len()];
        first_part += parts.len();
        if is_bare_use(item) {
            if let Some(rest) = without_local_imports(&imports(item), are_parts_needed) {
                replacements.push((item.span.clone(), rest));
            }
        } else if !are_parts_needed.contains(&true) {
            local_code.extend_from_slice(item.code());
            replacements.push((item.span.clone(), String::new()));
        }
    }
    // The last goes first, so that the spans before it stay true.
    for (span, code) in replacements.into_iter().rev() {
        edit::replace(tokens, span, &code)?;
    }
    Ok(local_code)
}

/// A `use` has one part for each of its names, and any other item is one part.
fn parts_of(item: &Item, snippets: &Snippets, helper_types: &[&str]) -> Vec<Part> {
    if is_bare_use(item) {
        imports(item).iter().map(|import| import_part(import, snippets)).collect()
    } else {
        vec![item_part(item, helper_types)]
    }
}

/// Whether it is a `use` with no attribute and no `pub`.
fn is_bare_use(item: &Item) -> bool {
    text(item.code(), 0) == "use"
}

/// A statement for each of the imports that is submitted, or `None` if all of them are.
fn without_local_imports(imports: &[Import], is_needed: &[bool]) -> Option<String> {
    let mut statements = Vec::new();
    for (import, &is_needed) in imports.iter().zip(is_needed) {
        if is_needed && !nodes::is_imported_by(import) {
            statements.push(import.statement());
        }
    }
    if statements.len() == imports.len() {
        return None;
    }
    Some(statements.concat())
}

/// An item is needed once its name is, and an impl once its type is. Of the types, only the
/// `helper_types` may go.
fn item_part(item: &Item, helper_types: &[&str]) -> Part {
    let name = match item.kind() {
        "fn" if item.name() == Some("main") => return part_needed_by(&[], item.code()),
        "struct" | "enum" | "impl" => type_of(item, helper_types),
        _ => item.name().filter(|&name| name != "_"),
    };
    match name {
        Some(name) => part_needed_by(&[name], item.code()),
        None => always_needed_part(item.code()),
    }
}

/// An import is needed once its name is. A trait is used without being named, so an import that may
/// bring one is always needed.
fn import_part(import: &Import, snippets: &Snippets) -> Part {
    // This glob is needed once any item of its snippet is.
    if import.is("shared::leetcode::*")
        && let Some(reader) = snippets.get("leetcode")
    {
        let names: Vec<&str> = items::top_level(reader).iter().filter_map(Item::name).collect();
        return part_needed_by(&names, &import.path);
    }
    let name = import.name();
    let is_type_of_a_snippet = name.starts_with(char::is_uppercase)
        && text(&import.path, 0) == "shared"
        && !snippets.values().any(|code| declares_a_trait_in(code, &import.path));
    if name.starts_with(char::is_lowercase) || is_type_of_a_snippet {
        part_needed_by(&[name], &import.path)
    } else {
        always_needed_part(&import.path)
    }
}

/// Whether `code` declares a trait whose name is a word of `path`.
fn declares_a_trait_in(code: &[Token], path: &[Token]) -> bool {
    places(code, "trait").iter().any(|at| mentions(path, code[at + 1].name()))
}

fn always_needed_part(code: &[Token]) -> Part {
    Part { conditions: Vec::new(), words: words(code, MODULE, Qualified::AsWritten) }
}

/// A part that is needed once any of these names is. With no name, it never is.
fn part_needed_by(names: &[&str], code: &[Token]) -> Part {
    let any_of = names.iter().map(|name| Word::within(MODULE, name)).collect();
    Part { conditions: vec![Condition { any_of }], ..always_needed_part(code) }
}
