//! Turns snippets into modules that can stand side by side in any file.

use super::library::Library;
use crate::basics::Result;
use crate::syntax::lexer::{Gap, Token};
use crate::syntax::render::{render, Comments, Indent};

/// A snippet as it is pasted.
pub struct Module {
    pub name: String,
    pub code: String,
}

/// The snippets of these names, and after them those that they need.
pub fn modules(library: &Library, names: &[String], comments: Comments) -> Result<Vec<Module>> {
    let mut modules = Vec::new();
    for (name, mut tokens) in library.gather_named(names)? {
        redirect_examples(&mut tokens);
        let body = render(&tokens, comments, Indent::Deeper);
        let code = format!("#[allow(unused)]\npub mod {name} {{\n{body}}}\n");
        modules.push(Module { name, code });
    }
    // `false` sorts first, so the named snippets lead.
    modules.sort_by_key(|module| !names.contains(&module.name));
    Ok(modules)
}

/// Rewrites `shared::` in the examples of comments, as a file with a paste has no such crate.
fn redirect_examples(tokens: &mut [Token]) {
    for gap in tokens.iter_mut().flat_map(|token| &mut token.before) {
        if let Gap::Comment(comment) = gap {
            *comment = comment.replace("shared::", "crate::");
        }
    }
}
