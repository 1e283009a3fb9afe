//! Keeps `TreeNode` and `ListNode` out of a submission, as the judge defines them.

use crate::basics::Result;
use crate::snippets::library::Snippets;
use crate::syntax::imports::Import;
use crate::syntax::lexer::{lex, Token};
use crate::syntax::tokens::{mentions, reads};
use crate::syntax::{edit, items};
use std::ops::Range;
use std::path::Path;

/// Stands in for the judge's own definitions.
pub const DEFINITIONS: &str = include_str!("../../templates/leetcode-nodes.rs");
/// The snippet that gives these types to the local `main`.
const SNIPPET: &str = "nodes";
const TYPES: [&str; 2] = ["TreeNode", "ListNode"];

/// Whether it imports one of these types, which on the judge would define it twice.
pub fn is_imported_by(import: &Import) -> bool {
    TYPES.iter().chain(&["*"]).any(|name| import.is(&format!("shared::{SNIPPET}::{name}")))
}

/// Replaces the snippet's code with a glob of the file's top level, where the judge's types are.
/// A path such as `shared::nodes::ListNode` then means the judge's type.
pub fn redirect_snippet(snippets: &mut Snippets) -> Result<()> {
    if let Some(code) = snippets.get_mut(SNIPPET) {
        *code = lex("pub use super::super::*;", Path::new(SNIPPET))?;
    }
    Ok(())
}

/// Removes the solution's own definition of such a type if the local code handles that type, as it
/// must then be a copy of the judge's. Any other may only share the name, and gets a warning.
pub fn remove_copies(solution: &mut Vec<Token>, local_code: &[Token]) -> Vec<String> {
    let mut warnings = Vec::new();
    for name in TYPES {
        let Some(definition) = items::find(solution, &format!("struct {name}")) else { continue };
        if !mentions(local_code, name) {
            let cause =
                format!("LeetCode defines `{name}`: use shared::{SNIPPET}, or rename yours");
            warnings.push(solution[definition.keyword].remark(&cause));
            continue;
        }
        let mut spans = constructors(solution, name);
        spans.push(definition.span);
        spans.sort_by_key(|span| span.start);
        for span in spans.into_iter().rev() {
            edit::remove(solution, span);
        }
    }
    warnings
}

/// The type's `new`, which the judge defines too. Where an impl holds nothing else, that impl.
fn constructors(solution: &[Token], type_name: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    for item in items::top_level(solution) {
        if !reads(solution, item.keyword, &format!("impl {type_name} {{")) {
            continue;
        }
        let members = item.members();
        match members.iter().find(|member| member.name() == Some("new")) {
            Some(_) if members.len() == 1 => spans.push(item.span),
            Some(new) => spans.push(new.span.clone()),
            None => {}
        }
    }
    spans
}
