//! The form for LeetCode's editor, and a driver that stands in for the judge's.

use super::bundle::{join, modules, needed_snippets};
use super::items::{self, reads, skip, text};
use super::lexer::Token;
use super::library::Library;
use super::local::take_local_code;
use super::paths;
use super::render::{render, Comments, Indent};
use crate::basics::Result;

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
