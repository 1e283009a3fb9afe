//! The form for LeetCode's editor, and a driver that stands in for the judge's.

mod entry;
mod local;
mod state;

use crate::basics::Result;
use crate::bundle::{join, modules, needed_snippets, Bundle};
use crate::snippets::library::Library;
use crate::snippets::paths;
use crate::syntax::items::{self, reads, skip, text};
use crate::syntax::lexer::Token;
use crate::syntax::render::{render, Comments, Indent};
use entry::{entry, find, warnings, Entry};
use local::take_local_code;

/// The driver's module for `main` and all that serves only `main`.
const DRIVER: &str = "leetcode_driver";

pub fn bundle(library: &Library, mut tokens: Vec<Token>) -> Result<Bundle> {
    remove_inner_attributes(&mut tokens)?;
    let entry = entry(&tokens)?;
    let (types, supplied) = match &entry {
        Entry::Solution => (vec!["Solution".to_owned()], "struct Solution; "),
        Entry::Design(types) => (types.clone(), ""),
    };
    if let (Entry::Solution, Some(item)) = (&entry, find(&tokens, "struct Solution")) {
        items::remove(&mut tokens, item.span);
    }
    let snippets = needed_snippets(library, &tokens)?;
    let mut local = take_local_code(&mut tokens, &snippets, &types)?;
    let references = paths::from_solution(&tokens)?;
    let reexport = if references.is_empty() { "" } else { "pub use crate::shared::*;" };
    let used = library.gather(references)?;
    let (submitted, extra) = snippets.into_iter().partition(|(name, _)| used.contains_key(name));

    let warnings = warnings(&entry, &tokens, &submitted, &local);
    let Bundle { submission, mut notes, .. } = join(tokens, submitted)?;
    if let Entry::Design(types) = &entry {
        notes.push(format!("note: taken for a design problem, with {}", types.join(", ")));
    }
    notes.extend(warnings.iter().map(|cause| format!("warning: {cause}")));

    paths::relocate(&mut local, &format!("::{DRIVER}"))?;
    paths::redirect_global(&mut local, &format!("crate::{DRIVER}"));
    let program = format!(
        "{supplied}{submission}\n\
         fn main() -> impl std::process::Termination {{ {DRIVER}::{DRIVER}_main() }}\n\
         mod {DRIVER} {{\nuse super::*;\n\
         pub fn {DRIVER}_main() -> impl std::process::Termination {{ main() }}\n\
         {}mod shared {{\n{reexport}\n{}}}\n}}\n",
        render(&local, Comments::Drop, Indent::Same),
        modules(extra, &format!("::{DRIVER}::shared"))?,
    );
    let without_driver = Some(format!("{supplied}{submission}\nfn main() {{}}\n"));
    Ok(Bundle { submission, program, without_driver, notes })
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
