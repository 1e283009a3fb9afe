//! The form for LeetCode's editor, and a driver that stands in for the judge's.

use super::bundle::{join, modules, needed_snippets};
use super::imports::{imports, Import};
use super::items::{self, reads, skip, text, Item};
use super::lexer::Token;
use super::library::{Library, Snippets};
use super::paths;
use super::reach::{self, Part};
use super::render::{render, Comments, Indent};
use crate::Result;

/// The driver's module for `main` and all that serves only `main`.
const DRIVER: &str = "leetcode_driver";

pub struct Split {
    pub submission: String,
    /// The submission, unchanged, between a `struct Solution` and a `main` that reads the input.
    pub driver: String,
}

pub fn split(library: &Library, mut tokens: Vec<Token>) -> Result<Split> {
    remove_what_the_judge_supplies(&mut tokens)?;
    let snippets = needed_snippets(library, &tokens)?;
    let mut local = take_local_code(&mut tokens, &snippets)?;
    let references = paths::from_solution(&tokens)?;
    let reexport = if references.is_empty() { "" } else { "pub use crate::shared::*;" };
    let used = library.gather(references)?;
    let (submitted, extra) = snippets.into_iter().partition(|(name, _)| used.contains_key(name));
    let submission = join(tokens, submitted)?;

    paths::relocate(&mut local, &format!("::{DRIVER}"))?;
    paths::redirect_global(&mut local, &format!("crate::{DRIVER}"));
    let driver = format!(
        "struct Solution; {submission}\n\
         fn main() -> impl std::process::Termination {{ {DRIVER}::{DRIVER}_main() }}\n\
         mod {DRIVER} {{\nuse super::*;\n\
         pub fn {DRIVER}_main() -> impl std::process::Termination {{ main() }}\n\
         {}mod shared {{\n{reexport}\n{}}}\n}}\n",
        render(&local, Comments::Drop, Indent::Same),
        modules(extra, &format!("::{DRIVER}::shared"))?,
    );
    Ok(Split { submission, driver })
}

fn remove_what_the_judge_supplies(tokens: &mut Vec<Token>) -> Result<()> {
    while reads(tokens, 0, "# ! [") {
        if !matches!(text(tokens, 3), "allow" | "expect" | "warn" | "deny" | "forbid") {
            return Err(tokens[0].refuse("LeetCode's editor takes no inner attribute"));
        }
        items::remove(tokens, 0..skip(tokens, 2));
    }
    let items = items::top_level(tokens);
    let find = |pattern| items.iter().find(|item| reads(tokens, item.keyword, pattern));
    if find("impl Solution").is_none() {
        return Err(tokens[0].refuse("a LeetCode problem needs an `impl Solution`"));
    } else if find("fn main").is_none() {
        return Err(tokens[0].refuse("a LeetCode problem needs a `fn main` that reads its cases"));
    }
    if let Some(item) = find("struct Solution") {
        if tokens[item.keyword + 2..item.span.end].iter().any(Token::is_word) {
            return Err(tokens[item.keyword].refuse("LeetCode's `struct Solution` has no fields"));
        }
        items::remove(tokens, item.span.clone());
    }
    Ok(())
}

// Takes out `main`, and the items and imports that nothing else leads to.
fn take_local_code(tokens: &mut Vec<Token>, snippets: &Snippets) -> Result<Vec<Token>> {
    let items = items::top_level(tokens);
    let is_import = |item: &&Item| text(tokens, item.span.start) == "use";
    let (uses, others): (Vec<_>, Vec<_>) = items.iter().partition(is_import);
    let (mains, others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|item| reads(tokens, item.keyword, "fn main"));
    let trees: Vec<_> =
        uses.iter().map(|item| imports(&tokens[item.span.start + 1..item.span.end - 1])).collect();

    let item_parts = others.iter().map(|item| Part {
        names: item_name(tokens, item, &items).into_iter().collect(),
        code: &tokens[item.span.clone()],
    });
    let import_parts = (trees.iter().flatten())
        .map(|import| Part { names: import_names(import, snippets), code: &import.path });
    let mut needed = reach::needed(&item_parts.chain(import_parts).collect::<Vec<_>>()).into_iter();

    let mut leaving: Vec<_> = others.into_iter().filter(|_| needed.next() == Some(false)).collect();
    leaving.extend(mains);
    let mut local: Vec<_> =
        leaving.iter().flat_map(|item| tokens[item.span.clone()].to_vec()).collect();
    let mut edits: Vec<_> = leaving.iter().map(|item| (item.span.clone(), String::new())).collect();
    for (item, tree) in uses.into_iter().zip(&trees) {
        let kept: Vec<_> = tree.iter().filter(|_| needed.next() == Some(true)).collect();
        // The driver repeats them all, as its `shared` holds more than the submission's.
        local.splice(..0, tokens[item.span.clone()].to_vec());
        if kept.len() < tree.len() {
            edits.push((item.span.clone(), kept.into_iter().map(Import::statement).collect()));
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    for (span, code) in edits.into_iter().rev() {
        let mut replacement = tokens[span.start].beside(&code)?;
        if let Some(first) = replacement.first_mut() {
            first.before = tokens[span.start].before.clone();
            tokens.splice(span, replacement);
        } else {
            items::remove(tokens, span);
        }
    }
    Ok(local)
}

// The word without which the item is of no use. An impl goes with its type.
fn item_name<'a>(tokens: &'a [Token], item: &Item, all: &[Item]) -> Option<&'a str> {
    if text(tokens, item.keyword) != "impl" {
        return items::name(tokens, item).filter(|&name| name != "_");
    }
    let types = all.iter().filter(|item| matches!(text(tokens, item.keyword), "struct" | "enum"));
    let types: Vec<_> = types.filter_map(|item| items::name(tokens, item)).collect();
    let header = &tokens[item.keyword..items::body(tokens, item).start];
    header.iter().map(Token::name).find(|word| types.contains(word))
}

// A trait is used without being named, so an import that may bring one has no name, and stays.
fn import_names<'a>(import: &'a Import, snippets: &'a Snippets) -> Vec<&'a str> {
    let binds = import.path.last().map_or("", Token::name);
    let is_trait = |pair: &[Token]| {
        pair[0].text == "trait" && import.path.iter().any(|word| word.name() == pair[1].name())
    };
    if let Some(reader) = snippets.get("leetcode").filter(|_| import.is("shared::leetcode::*")) {
        items::top_level(reader).iter().filter_map(|item| items::name(reader, item)).collect()
    } else if binds.starts_with(char::is_lowercase)
        || (binds.starts_with(char::is_uppercase)
            && text(&import.path, 0) == "shared"
            && !snippets.values().any(|code| code.windows(2).any(is_trait)))
    {
        vec![binds]
    } else {
        Vec::new()
    }
}
