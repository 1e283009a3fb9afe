//! The form for LeetCode's editor, and a driver that stands in for the judge's.

use super::bundle::{join, modules, needed_snippets, Bundle};
use super::items::{self, reads, skip, text, Item};
use super::lexer::Token;
use super::library::{Library, Snippets};
use super::local::{own_type, take_local_code};
use super::render::{render, Comments, Indent};
use super::{paths, state};
use crate::basics::Result;

/// The driver's module for `main` and all that serves only `main`.
const DRIVER: &str = "leetcode_driver";

/// What the judge's `main` calls.
enum Entry {
    /// One method, of the `struct Solution` that the judge declares.
    Solution,
    /// The methods of a design problem's own type, which is one of these.
    Design(Vec<String>),
}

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
    let (submitted, extra): (Snippets, _) =
        snippets.into_iter().partition(|(name, _)| used.contains_key(name));

    let sources: Vec<_> = submitted.values().chain([&tokens]).map(Vec::as_slice).collect();
    let entries: Vec<_> = types.iter().flat_map(|name| methods(&tokens, name)).collect();
    let lost = state::lost_setup(&sources, &local, &entries, matches!(entry, Entry::Design(_)));
    let Bundle { submission, mut notes, .. } = join(tokens, submitted)?;
    notes.extend(lost.map(|cause| format!("warning: {cause}")));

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

fn entry(tokens: &[Token]) -> Result<Entry> {
    if find(tokens, "fn main").is_none() {
        return Err(tokens[0].refuse("a LeetCode problem needs a `fn main` that reads its cases"));
    }
    let solution = find(tokens, "struct Solution");
    let with_fields =
        solution.filter(|item| tokens[item.keyword + 2..item.span.end].iter().any(Token::is_word));
    if let Some(item) =
        with_fields.as_ref().filter(|_| !methods(tokens, "Solution").contains(&"new"))
    {
        let cause =
            "LeetCode's `struct Solution` has no fields, unless a design problem gives it `new`";
        return Err(tokens[item.keyword].refuse(cause));
    }
    let all = items::top_level(tokens);
    let mentions = |item: &Item, words: &[&str]| {
        tokens[item.span.clone()].iter().any(|word| words.contains(&word.name()))
    };
    let is_its_own = |item: &&Item| own_type(tokens, item, &["Solution"]).is_some();
    let is_called =
        all.iter().filter(|item| !is_its_own(item)).any(|item| mentions(item, &["Solution"]));
    if with_fields.is_none() && is_called && !methods(tokens, "Solution").is_empty() {
        return Ok(Entry::Solution);
    }
    let is_design = |&name: &&str| {
        let mut parts = all.iter().filter(|item| own_type(tokens, item, &[name]).is_some());
        let reads_input = parts.any(|item| mentions(item, &["Arguments", "Input", "stdin"]));
        !reads_input
            && !methods(tokens, name).is_empty()
            && (name != "Solution" || with_fields.is_some())
    };
    let types: Vec<_> =
        items::type_names(tokens).into_iter().filter(is_design).map(str::to_owned).collect();
    if types.is_empty() {
        let cause = "a LeetCode problem needs an `impl Solution` that `main` calls, or a type of its own to design";
        return Err(tokens[0].refuse(cause));
    }
    Ok(Entry::Design(types))
}

fn find(tokens: &[Token], pattern: &str) -> Option<Item> {
    items::top_level(tokens).into_iter().find(|item| reads(tokens, item.keyword, pattern))
}

fn methods<'a>(tokens: &'a [Token], type_name: &str) -> Vec<&'a str> {
    let impls = items::top_level(tokens).into_iter().filter(|item| {
        text(tokens, item.keyword) == "impl" && own_type(tokens, item, &[type_name]).is_some()
    });
    let members = impls.flat_map(|item| items::within(tokens, items::body(tokens, &item)));
    // A macro among them has no name, and may well make methods.
    members.map(|member| items::name(tokens, &member).unwrap_or("")).collect()
}
