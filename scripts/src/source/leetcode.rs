//! The form for LeetCode's editor, and a driver that stands in for the judge's.

use super::bundle::{bundle, modules, used_snippets};
use super::items::{self, reads, skip, text, Item};
use super::lexer::Token;
use super::library::Library;
use super::render::{render, Comments, Indent};
use crate::Result;
use std::collections::HashSet;

pub struct Split {
    pub submission: String,
    /// The submission, unchanged, between a `struct Solution` and a `main` that reads the input.
    pub driver: String,
}

struct Import {
    path: String,
    binds: String,
}

pub fn split(library: &Library, mut tokens: Vec<Token>) -> Result<Split> {
    let items = items::top_level(&tokens);
    let is = |item: &Item, pattern| reads(&tokens, item.keyword, pattern);
    if !items.iter().any(|item| is(item, "impl Solution")) {
        return Err(tokens[0].refuse("a LeetCode problem needs an `impl Solution`"));
    }
    let needed = needed_words(&tokens, &items);
    let is_local = |item: &Item| name(&tokens, item).is_some_and(|name| !needed.contains(name));
    let mut local: Vec<Token> = items
        .iter()
        .filter(|item| is_local(item))
        .flat_map(|item| tokens[item.span.clone()].to_vec())
        .collect();
    let local_words: HashSet<_> = local.iter().map(|token| token.text.clone()).collect();
    // A trait is used without being named, so an import goes only if the local code names it.
    let is_local_import = |import: &Import| {
        let binds = import.binds.as_str();
        !needed.contains(binds)
            && ((binds != "*" && local_words.contains(binds))
                || import.path.starts_with("shared::leetcode"))
    };

    let mut edits = Vec::new();
    for item in &items {
        if is_local(item) || is(item, "struct Solution") {
            edits.push((item.span.clone(), String::new()));
        } else if text(&tokens, item.span.start) == "use" {
            let all = imports(&tokens[item.span.start + 1..item.span.end - 1]);
            let (gone, kept): (Vec<_>, Vec<_>) = all.into_iter().partition(is_local_import);
            let code = |imports: &[Import]| {
                imports.iter().map(|import| format!("use {};\n", import.path)).collect::<String>()
            };
            local.extend(tokens[0].beside(&format!("\n{}", code(&gone)))?);
            edits.extend((!gone.is_empty()).then(|| (item.span.clone(), code(&kept))));
        }
    }
    for (span, code) in edits.into_iter().rev() {
        let mut replacement = tokens[span.start].beside(&code)?;
        if let Some(first) = replacement.first_mut() {
            first.before = tokens[span.start].before.clone();
            tokens.splice(span, replacement);
        } else {
            items::remove(&mut tokens, span);
        }
    }
    while reads(&tokens, 0, "# ! [") {
        if !matches!(text(&tokens, 3), "allow" | "expect" | "warn" | "deny" | "forbid") {
            return Err(tokens[0].refuse("LeetCode's editor takes no inner attribute"));
        }
        let attribute = 0..skip(&tokens, 2);
        items::remove(&mut tokens, attribute);
    }

    let submitted = used_snippets(library, &tokens)?;
    let mut extra = used_snippets(library, &local)?;
    extra.retain(|name, _| !submitted.contains_key(name));
    let submission = bundle(library, tokens)?;
    let driver = format!(
        "struct Solution; {submission}\nfn main() -> impl std::process::Termination {{ judge::run() }}\n\
         mod judge {{\nuse super::*;\npub fn run() -> impl std::process::Termination {{ main() }}\n\
         {}mod shared {{\n{}\n{}}}\n}}\n",
        render(&local, Comments::Drop, Indent::Same),
        if submitted.is_empty() { "" } else { "pub use crate::shared::*;" },
        modules(extra, "::judge::shared")?,
    );
    Ok(Split { submission, driver })
}

// The name of an item that may serve only `main`.
fn name<'a>(tokens: &'a [Token], item: &Item) -> Option<&'a str> {
    let can_go = matches!(text(tokens, item.keyword), "fn" | "const" | "static");
    let at = item.keyword + 1 + usize::from(text(tokens, item.keyword + 1) == "mut");
    can_go.then(|| text(tokens, at))
}

// The words in the items that stay anyway, and in the functions and constants that those lead to.
fn needed_words(tokens: &[Token], items: &[Item]) -> HashSet<String> {
    let mut words = HashSet::new();
    loop {
        let is_needed = |item: &&Item| match name(tokens, item) {
            Some(name) => name != "main" && words.contains(name),
            None => text(tokens, item.keyword) != "use",
        };
        let code = items.iter().filter(is_needed).flat_map(|item| &tokens[item.span.clone()]);
        let code = code.filter(|token| token.is_word() && token.text != "main");
        let more: HashSet<_> = code.map(|token| token.text.clone()).collect();
        if more.len() == words.len() {
            return words;
        }
        words = more;
    }
}

// `a::{b, c::{self as d}}` gives `a::b` and `a::c as d`.
fn imports(tree: &[Token]) -> Vec<Import> {
    let joined = |tokens: &[Token]| -> String {
        tokens.iter().map(|token| if token.text == "as" { " as " } else { &token.text }).collect()
    };
    let Some(open) = tree.iter().position(|token| token.text == "{") else {
        return tree
            .last()
            .map(|last| Import { path: joined(tree), binds: last.text.clone() })
            .into_iter()
            .collect();
    };
    let (mut all, mut start, mut at) = (Vec::new(), open + 1, open + 1);
    while at < tree.len() {
        if matches!(text(tree, at), "," | "}") && start < at {
            let (prefix, branch) = match text(tree, start) {
                "self" => (&tree[..open.saturating_sub(1)], &tree[start + 1..at]),
                _ => (&tree[..open], &tree[start..at]),
            };
            all.extend(imports(&[prefix, branch].concat()));
            start = at + 1;
        }
        at = skip(tree, at);
    }
    all
}
