//! The form for LeetCode's editor, and a driver that stands in for the judge's.

mod entry;
mod local;
mod state;

use crate::basics::Result;
use crate::bundle::{join, modules, Bundle};
use crate::snippets::library::{Library, Snippets};
use crate::snippets::paths;
use crate::syntax::items::{self, mentions, reads, skip, text, Item};
use crate::syntax::lexer::{lex, Token};
use crate::syntax::render::{render, Comments, Indent};
use entry::{entry, find, warnings};
use local::take_local_code;

/// The driver's module for `main` and all that serves only `main`.
const DRIVER: &str = "leetcode_driver";
/// The snippet that gives `main` the types that the judge defines.
const NODES: &str = "nodes";
const NODE_TYPES: [&str; 2] = ["TreeNode", "ListNode"];

pub fn bundle(library: &Library, mut tokens: Vec<Token>, snippets: Snippets) -> Result<Bundle> {
    remove_inner_attributes(&mut tokens)?;
    let entry = entry(&tokens)?;
    let supplied = if entry.is_design { "" } else { "struct Solution; " };
    if let Some(Item { span, .. }) = find(&tokens, "struct Solution").filter(|_| !entry.is_design) {
        items::remove(&mut tokens, span);
    }
    let mut local = take_local_code(&mut tokens, &snippets, &entry.types)?;
    let references = paths::from_solution(&tokens)?;
    let reexport = if references.is_empty() { "" } else { "pub use crate::shared::*;" };
    let used = library.gather(references)?;
    let (mut submitted, mut extra): (Snippets, Snippets) =
        snippets.into_iter().partition(|(name, _)| used.contains_key(name));
    // A path through that snippet leads on to the judge's types, at the top of the file.
    if let Some(nodes) = submitted.get_mut(NODES) {
        let signpost = lex("pub use super::super::*;", NODES.as_ref())?;
        extra.insert(NODES.to_owned(), std::mem::replace(nodes, signpost));
    }
    let (mut our_nodes, mut judges_nodes) = (String::new(), "");
    if extra.contains_key(NODES) {
        our_nodes = format!("use {DRIVER}::shared::{NODES}::{{{}}};", NODE_TYPES.join(", "));
        judges_nodes = include_str!("../../templates/leetcode-nodes.rs");
    }

    let mut warnings = warnings(&entry, &tokens, &submitted, &local);
    warnings.extend(own_nodes(&tokens, &local)?);
    let Bundle { submission, mut notes, .. } = join(tokens, submitted)?;
    if entry.is_design {
        notes.push(format!("note: taken for a design problem, with {}", entry.types.join(", ")));
    }
    notes.extend(warnings.iter().map(|cause| format!("warning: {cause}")));

    paths::relocate(&mut local, &format!("::{DRIVER}"))?;
    paths::redirect_global(&mut local, &format!("crate::{DRIVER}"));
    let program = format!(
        "{supplied}{submission}\n{our_nodes}\n\
         fn main() -> impl std::process::Termination {{ {DRIVER}::{DRIVER}_main() }}\n\
         mod {DRIVER} {{\nuse super::*;\n\
         pub fn {DRIVER}_main() -> impl std::process::Termination {{ main() }}\n\
         {}pub mod shared {{\n{reexport}\n{}}}\n}}\n",
        render(&local, Comments::Drop, Indent::Same),
        modules(extra, &format!("::{DRIVER}::shared"))?,
    );
    let without_driver = Some(format!("{supplied}{submission}\n{judges_nodes}fn main() {{}}\n"));
    Ok(Bundle { submission, program, without_driver, notes })
}

// One that `main` handles is surely the judge's. Another may be a helper that has its name.
fn own_nodes(solution: &[Token], local: &[Token]) -> Result<Option<String>> {
    let own = |name| Some((name, find(solution, &format!("struct {name}"))?));
    let Some((name, item)) = NODE_TYPES.into_iter().find_map(own) else { return Ok(None) };
    let cause = format!("LeetCode defines `{name}`: use shared::{NODES}::{name}, or rename yours");
    let at = &solution[item.keyword];
    (!mentions(local, name)).then(|| Some(at.remark(&cause))).ok_or_else(|| at.refuse(&cause))
}

fn remove_inner_attributes(tokens: &mut Vec<Token>) -> Result<()> {
    while reads(tokens, 0, "# ! [") {
        if !matches!(text(tokens, 3), "allow" | "expect" | "warn" | "deny" | "forbid") {
            return Err(tokens[0].refuse("LeetCode's editor takes no inner attribute"));
        }
        items::remove(tokens, 0..skip(tokens, 2));
    }
    Ok(())
}
