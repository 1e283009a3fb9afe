//! Parts a LeetCode solution from the code that only runs it here.

use super::entry::{own_type, type_names, Entry};
use super::{NODES, NODE_TYPES};
use crate::basics::Result;
use crate::snippets::library::Snippets;
use crate::syntax::imports::{imports, Import};
use crate::syntax::items::{self, mentions, text, Item};
use crate::syntax::lexer::Token;
use crate::syntax::reach::{self, words, Part, Word};

/// Takes out `main`, and the items and imports that neither the entry nor the rest lead to.
/// Returns those items.
pub fn take_local_code(tokens: &mut Vec<Token>, used: &Snippets, of: &Entry) -> Result<Vec<Token>> {
    let items = items::top_level(tokens);
    let is_import = |item: &&Item| text(tokens, item.span.start) == "use";
    let (uses, others): (Vec<_>, Vec<_>) = items.iter().partition(is_import);
    let trees: Vec<_> =
        uses.iter().map(|item| imports(&tokens[item.span.start + 1..item.span.end - 1])).collect();

    let mut types = type_names(tokens);
    types.retain(|name| !of.types.iter().any(|entry| entry == name));
    let part = |names: Vec<&str>, code| {
        let names = Vec::from_iter(names.iter().map(|&it| Word::Within(String::new(), it.into())));
        Part {
            needs: Vec::from_iter((!names.is_empty()).then_some(names)),
            holds: words(code, "", false),
        }
    };
    let item_parts = others.iter().map(|it| part(item_names(it, &types), it.code()));
    let import_parts = trees.iter().flatten().map(|it| part(import_names(it, used), &it.path));
    let mut needed =
        reach::needed(Vec::from_iter(item_parts.chain(import_parts)).iter()).into_iter();

    let leaving: Vec<_> = others.into_iter().filter(|_| needed.next() == Some(false)).collect();
    let local: Vec<_> = leaving.iter().flat_map(|item| item.code().to_vec()).collect();
    let mut edits: Vec<_> = leaving.iter().map(|item| (item.span.clone(), String::new())).collect();
    for (item, tree) in uses.into_iter().zip(&trees) {
        let (kept, gone): (Vec<_>, Vec<_>) =
            tree.iter().partition(|it| needed.next() == Some(true) && !is_the_judges(it));
        if !gone.is_empty() {
            edits.push((item.span.clone(), kept.into_iter().map(Import::statement).collect()));
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    edits.into_iter().rev().try_for_each(|(span, code)| items::replace(tokens, span, &code))?;
    Ok(local)
}

// To import a type that the judge defines would be to define it twice.
fn is_the_judges(import: &Import) -> bool {
    NODE_TYPES.iter().chain(&["*"]).any(|name| import.is(&format!("shared::{NODES}::{name}")))
}

// The word without which the item is of no use. Of the types, only `types` may go.
fn item_names<'a>(item: &Item<'a>, types: &[&str]) -> Vec<&'a str> {
    Vec::from_iter(match item.kind() {
        // No token is this word, so `main` always goes.
        "fn" if item.name() == Some("main") => Some("the judge's main"),
        "struct" | "enum" | "impl" => own_type(item, types),
        _ => item.name().filter(|&name| name != "_"),
    })
}

// A trait is used without being named, so an import that may bring one has no name, and stays.
fn import_names<'a>(import: &'a Import, snippets: &'a Snippets) -> Vec<&'a str> {
    let binds = import.path.last().map_or("", Token::name);
    let is_trait =
        |pair: &[Token]| pair[0].text == "trait" && mentions(&import.path, pair[1].name());
    if let Some(reader) = snippets.get("leetcode").filter(|_| import.is("shared::leetcode::*")) {
        items::top_level(reader).iter().filter_map(Item::name).collect()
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
