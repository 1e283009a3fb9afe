//! The bundle for LeetCode's editor, and stand-ins for what the judge puts around it.

mod entry;
mod local;
mod nodes;
mod state;

pub use entry::require_main;

use crate::basics::Result;
use crate::bundle::{join, needed_snippets, place_notes, Bundle, Extent};
use crate::snippets::library::{Library, Snippets};
use crate::syntax::code::Code;
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{mentions, reads, skip, text};
use crate::syntax::{edit, items};
use entry::Entry;

const DRIVER: &str = include_str!("../../templates/leetcode-driver.rs");

/// `whole` is the solution with its local `main`, which the submission leaves out.
pub fn bundle(library: &Library, whole: Vec<Token>, extent: Extent) -> Result<Bundle> {
    let mut solution = whole.clone();
    remove_inner_attributes(&mut solution)?;
    let Some(entry) = Entry::find(&solution)? else {
        let needed = "an `impl Solution` with a method, or a type to design";
        let refusal = Some(whole[0].remark(&format!("a LeetCode problem needs {needed}")));
        return Ok(Bundle { refusal, ..crate::bundle::bundle(library, whole, extent)? });
    };
    // The judge declares this struct itself.
    if entry == Entry::Solution
        && let Some(declaration) = items::find(&solution, "struct Solution")
    {
        let span = declaration.span;
        edit::remove(&mut solution, span);
    }
    let all_snippets = needed_snippets(library, &whole, extent)?;
    let local_code = local::take_out(&mut solution, &all_snippets, &entry)?;
    state::refuse_setting_up(&solution, &local_code)?;
    let mut warnings = nodes::remove_copies(&mut solution, &local_code);
    warnings.extend(entry.warnings(&local_code));

    let mut snippets = needed_snippets(library, &solution, extent)?;
    nodes::redirect_snippet(&mut snippets)?;
    let mut notes = place_notes(&solution, &snippets);
    if let Entry::Design { types } = &entry {
        notes.push(format!("note: taken for a design problem, with {}", types.join(", ")));
    }
    notes.extend(warnings.iter().map(|warning| format!("warning: {warning}")));

    let mut judged = join(solution, snippets)?;
    let submission = judged.text.clone();
    let outlives_a_case = mentions(&judged.tokens, "static");
    judged.append(judges_own_code(&entry)?);
    let local = if outlives_a_case {
        join_with_driver(whole, all_snippets)?
    } else {
        join(whole, all_snippets)?
    };
    Ok(Bundle { submission, judged, local: Some(local), outlives_a_case, refusal: None, notes })
}

/// Stands in for what LeetCode adds to a submission: its types, `Solution` and a `main`.
fn judges_own_code(entry: &Entry) -> Result<Code> {
    let mut code = Code::generated(nodes::DEFINITIONS)?.within("mod leetcode_judge")?;
    let solution = if *entry == Entry::Solution { "struct Solution;" } else { "" };
    code.append(Code::generated(&format!("pub use leetcode_judge::*; {solution} fn main() {{}}"))?);
    Ok(code)
}

/// The local program, with a `main` that can call the user's for several cases in one process.
fn join_with_driver(mut whole: Vec<Token>, snippets: Snippets) -> Result<Code> {
    let Some(main) = items::find(&whole, "fn main") else { return join(whole, snippets) };
    let name = main.keyword + 1;
    whole[name].text = "local_main".to_owned();
    let mut code = join(whole, snippets)?;
    code.append(Code::generated(DRIVER)?);
    Ok(code)
}

/// LeetCode's editor takes no `#![...]`. Those about lints can go, and any other is refused.
fn remove_inner_attributes(tokens: &mut Vec<Token>) -> Result<()> {
    while reads(tokens, 0, "# ! [") {
        if !matches!(text(tokens, 3), "allow" | "expect" | "warn" | "deny" | "forbid") {
            return Err(tokens[0].error("LeetCode's editor takes no inner attribute"));
        }
        let end = skip(tokens, 2);
        edit::remove(tokens, 0..end);
    }
    Ok(())
}
