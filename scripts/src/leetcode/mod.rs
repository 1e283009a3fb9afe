//! The form for LeetCode's editor, and stand-ins for what the judge puts around it.

mod entry;
mod local;
mod state;

pub use entry::require_main;

use crate::basics::Result;
use crate::bundle::{join, needed_snippets, Bundle};
use crate::snippets::library::Library;
use crate::syntax::code::Code;
use crate::syntax::items::{self, mentions, reads, skip, text, Item};
use crate::syntax::lexer::{lex, Token};
use entry::{entry, find};
use local::take_local_code;

/// The snippet that gives `main` the types that the judge defines.
const NODES: &str = "nodes";
const NODE_TYPES: [&str; 2] = ["TreeNode", "ListNode"];

pub fn bundle(library: &Library, whole: Vec<Token>) -> Result<Bundle> {
    let mut tokens = whole.clone();
    remove_inner_attributes(&mut tokens)?;
    let Some(entry) = entry(&tokens)? else {
        let needed = "an `impl Solution` with a method, or a type to design";
        let refusal = Some(whole[0].remark(&format!("a LeetCode problem needs {needed}")));
        return Ok(Bundle { refusal, ..crate::bundle::bundle(library, whole)? });
    };
    if let Some(Item { span, .. }) = find(&tokens, "struct Solution").filter(|_| !entry.is_design) {
        items::remove(&mut tokens, span);
    }
    let all_snippets = needed_snippets(library, &whole)?;
    let local = take_local_code(&mut tokens, &all_snippets, &entry)?;
    state::refuse_setting_up(&tokens, &local)?;
    let mut warnings = leave_nodes_to_the_judge(&mut tokens, &local);
    warnings.extend(entry.warnings(&local));

    let mut snippets = needed_snippets(library, &tokens)?;
    // A path through that snippet leads on to the judge's types, at the top of the file.
    if let Some(nodes) = snippets.get_mut(NODES) {
        *nodes = lex("pub use super::super::*;", NODES.as_ref())?;
    }
    let Bundle { submission, judged, mut notes, .. } = join(tokens, snippets)?;
    if entry.is_design {
        notes.push(format!("note: taken for a design problem, with {}", entry.types.join(", ")));
    }
    notes.extend(warnings.iter().map(|cause| format!("warning: {cause}")));

    let outlives_a_case = mentions(&judged.tokens, "static");
    let nodes = Code::ours(include_str!("../../templates/leetcode-nodes.rs"))?;
    let solution = if entry.is_design { "" } else { "struct Solution;" };
    let rest = Code::ours(&format!("pub use leetcode_judge::*; {solution} fn main() {{}}"))?;
    let judged = judged.then(nodes.within("mod leetcode_judge")?).then(rest);

    let (mut whole, mut snippets, mut driver) = (whole, all_snippets, Code::default());
    if let Some(Item { keyword, .. }) = find(&whole, "fn main").filter(|_| outlives_a_case) {
        whole[keyword + 1].text = "local_main".to_owned();
        driver = Code::ours(include_str!("../../templates/leetcode-driver.rs"))?;
        // `Input::stdin` refuses a second call by this static, and now each case makes one.
        let mut scanner = snippets.get_mut("scanner").into_iter().flatten();
        if let Some(word) = scanner.find(|word| word.text == "static") {
            word.text = "#[allow(nonstandard_style)] let".to_owned();
        }
    }
    let local = Some(join(whole, snippets)?.judged.then(driver));
    Ok(Bundle { submission, judged, local, outlives_a_case, refusal: None, notes })
}

// A definition that `main` handles must be a copy of the judge's, so it goes, with its `new`.
// Another may be a helper that has its name, and gets a warning.
fn leave_nodes_to_the_judge(solution: &mut Vec<Token>, local: &[Token]) -> Vec<String> {
    let mut warnings = Vec::new();
    for name in NODE_TYPES {
        let Some(own) = find(solution, &format!("struct {name}")) else { continue };
        if !mentions(local, name) {
            let cause = format!("LeetCode defines `{name}`: use shared::{NODES}, or rename yours");
            warnings.push(solution[own.keyword].remark(&cause));
            continue;
        }
        let mut spans = vec![own.span];
        for item in items::top_level(solution) {
            let members = item.members();
            let new = members.iter().find(|it| it.name() == Some("new"));
            let new = new.filter(|_| reads(solution, item.keyword, &format!("impl {name} {{")));
            spans.extend(new.map(|new| if members.len() == 1 { &item } else { new }.span.clone()));
        }
        spans.sort_by_key(|span| span.start);
        spans.into_iter().rev().for_each(|span| items::remove(solution, span));
    }
    warnings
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
