//! Follows a path in a snippet to the struct, the enum or the trait that it means.
//!
//! It answers only where it is sure. What comes from std, from a glob, from a type alias or out of
//! a macro's call is not found.

use crate::snippets::library::{without_raw_mark, Snippets};
use crate::syntax::imports::{imports, Import};
use crate::syntax::items::Item;
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{inline_modules, skip, text};
use std::collections::HashMap;
use std::ops::Range;

/// Imports may form a circle, so no more are followed.
const MOST_IMPORTS: usize = 16;

/// A struct, an enum or a trait, and the snippet that declares it.
pub struct Declared {
    pub snippet: String,
    pub name: String,
}

/// The names that are bound in each of some snippets.
pub struct Names {
    snippets: HashMap<String, Scopes>,
}

/// Those of one snippet.
struct Scopes {
    snippet: String,
    bindings: Vec<Binding>,
    /// The bodies of its modules, in the order in which they start. The first is the whole file.
    modules: Vec<Range<usize>>,
}

/// A name that an item declares or imports.
struct Binding {
    /// `*` for a glob.
    name: String,
    /// The tokens of the block or the module in which the name holds.
    scope: Range<usize>,
    meaning: Meaning,
}

/// What a name stands for.
enum Meaning {
    TypeOrTrait,
    Module { body_start: usize },
    Import { path: Vec<String> },
    Alias,
}

impl Names {
    pub fn new(snippets: &Snippets) -> Self {
        let mut all = HashMap::new();
        for (name, code) in snippets {
            all.insert(without_raw_mark(name).to_owned(), Scopes::new(name, code));
        }
        Self { snippets: all }
    }

    /// What `path` means where the token `at` of `snippet` stands.
    pub fn resolve(&self, snippet: &str, at: usize, path: &[String]) -> Option<Declared> {
        self.follow(self.snippets.get(without_raw_mark(snippet))?, at, path, MOST_IMPORTS)
    }

    fn follow(
        &self,
        scopes: &Scopes,
        at: usize,
        path: &[String],
        imports_left: usize,
    ) -> Option<Declared> {
        let (first, rest) = path.split_first()?;
        let module_start = scopes.module_start(at);
        match first.as_str() {
            "self" => self.follow(scopes, module_start, rest, imports_left),
            "super" if module_start > 0 => {
                let parent_start = scopes.module_start(module_start - 1);
                self.follow(scopes, parent_start, rest, imports_left)
            }
            "super" | "crate" | "$crate" => {
                let (snippet, rest) = rest.split_first()?;
                self.follow(self.snippets.get(snippet)?, 0, rest, imports_left)
            }
            name => {
                let binding = scopes.binding_of(name, at)?;
                match &binding.meaning {
                    Meaning::TypeOrTrait if rest.is_empty() => {
                        Some(Declared { snippet: scopes.snippet.clone(), name: name.to_owned() })
                    }
                    Meaning::Module { body_start } => {
                        self.follow(scopes, *body_start, rest, imports_left)
                    }
                    Meaning::Import { path } => {
                        let whole_path = [path, rest].concat();
                        let imports_left = imports_left.checked_sub(1)?;
                        self.follow(scopes, binding.scope.start, &whole_path, imports_left)
                    }
                    Meaning::TypeOrTrait | Meaning::Alias => None,
                }
            }
        }
    }
}

impl Scopes {
    fn new(snippet: &str, code: &[Token]) -> Self {
        let whole_file = 0..code.len();
        let mut modules = vec![whole_file.clone()];
        modules.extend(inline_modules(code).into_iter().map(|module| module.body));

        let mut bindings = Vec::new();
        let mut open_blocks = vec![whole_file];
        for at in 0..code.len() {
            match text(code, at) {
                "{" => open_blocks.push(at + 1..skip(code, at)),
                "}" => open_blocks.truncate(open_blocks.len() - 1),
                _ => {
                    let scope = &open_blocks[open_blocks.len() - 1];
                    for (name, meaning) in bound_at(code, at) {
                        bindings.push(Binding { name, scope: scope.clone(), meaning });
                    }
                }
            }
        }
        Self { snippet: snippet.to_owned(), bindings, modules }
    }

    /// Where the body of the innermost module around `at` starts.
    fn module_start(&self, at: usize) -> usize {
        let innermost = self.modules.iter().rfind(|body| body.start <= at && at <= body.end);
        innermost.map_or(0, |body| body.start)
    }

    /// The binding that surely gives `name` its meaning at `at`.
    fn binding_of(&self, name: &str, at: usize) -> Option<&Binding> {
        let module_start = self.module_start(at);
        let mut candidates: Vec<&Binding> = self
            .bindings
            .iter()
            .filter(|binding| binding.name == name || binding.name == "*")
            .filter(|binding| binding.scope.contains(&at) && binding.scope.start >= module_start)
            .collect();
        // An inner block hides an outer one, and within a block a name wins over a glob.
        let innermost = candidates.iter().map(|binding| binding.scope.start).max()?;
        candidates.retain(|binding| binding.scope.start == innermost && binding.name == name);
        match candidates[..] {
            [only] => Some(only),
            _ => None,
        }
    }
}

/// The names that are bound by the item whose keyword stands at `at`, if one does.
fn bound_at(code: &[Token], at: usize) -> Vec<(String, Meaning)> {
    let keyword = text(code, at);
    if keyword == "use" {
        let imports = imports(&Item::at(code, at));
        let bind = |import: &Import| {
            (import.name().to_owned(), Meaning::Import { path: read_path(&import.path, 0).words })
        };
        return imports.iter().map(bind).collect();
    }
    if !matches!(keyword, "struct" | "enum" | "trait" | "type" | "mod") {
        return Vec::new();
    }
    let name = read_path(code, at + 1);
    let meaning = match keyword {
        "type" => Meaning::Alias,
        "mod" => Meaning::Module { body_start: name.end + 1 },
        _ => Meaning::TypeOrTrait,
    };
    vec![(name.words.concat(), meaning)]
}

/// A path as it is written, up to its first `<` or whatever else ends it.
pub struct WrittenPath {
    /// A macro's parameter keeps its `$`.
    pub words: Vec<String>,
    /// The index of the token after it.
    pub end: usize,
}

pub fn read_path(code: &[Token], start: usize) -> WrittenPath {
    let mut path = WrittenPath { words: Vec::new(), end: start };
    let mut at = start;
    loop {
        let sigil = if text(code, at) == "$" { "$" } else { "" };
        at += sigil.len();
        let Some(word) = code.get(at).filter(|token| token.is_word()) else { return path };
        path.words.push(format!("{sigil}{}", word.name()));
        path.end = at + 1;
        if text(code, path.end) != "::" {
            return path;
        }
        at = path.end + 1;
    }
}
