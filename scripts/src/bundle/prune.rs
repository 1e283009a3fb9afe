//! Leaves out the functions and the snippets that nothing names, as judges limit a file's size.

use crate::snippets::library::Snippets;
use crate::syntax::items::{self, mentions, places, text, Item};
use crate::syntax::lexer::Token;
use crate::syntax::reach::{self, Names, Part};

/// Any other attribute, such as `no_mangle`, may put a function to use without its name.
const INERT_ATTRIBUTES: [&str; 6] = ["allow", "cold", "doc", "inline", "must_use", "track_caller"];

pub fn prune(snippets: &mut Snippets, solution: &[Token]) {
    prune_functions(snippets, solution);
    let is_idle = |name: &&String| {
        let others = snippets.iter().filter(|other| other.0 != *name).map(|other| &other.1[..]);
        !others.chain([solution]).any(|code| mentions(code, name.trim_start_matches("r#")))
            && keeps_to_itself(&snippets[*name])
    };
    if let Some(idle) = snippets.keys().find(is_idle).cloned() {
        snippets.remove(&idle);
        prune(snippets, solution);
    }
}

// Whether a snippet exports nothing by an attribute, and implements only its own traits.
fn keeps_to_itself(tokens: &[Token]) -> bool {
    let is_own_trait = |name: &Token| !places(tokens, &format!("trait {}", name.text)).is_empty();
    let is_of_own_trait = |at: usize| {
        let mut header = tokens[at..].windows(2).take_while(|pair| pair[1].text != "{");
        header.any(|pair| pair[1].text == "for" && is_own_trait(&pair[0]))
    };
    has_inert_attributes(tokens) && places(tokens, "impl").into_iter().all(is_of_own_trait)
}

fn has_inert_attributes(tokens: &[Token]) -> bool {
    places(tokens, "#").iter().all(|at| INERT_ATTRIBUTES.contains(&text(tokens, at + 2)))
}

fn prune_functions(snippets: &mut Snippets, solution: &[Token]) {
    let macros: Vec<_> = snippets.values().flat_map(|code| items::macro_names(code)).collect();
    let mut parts = vec![Part { names: Vec::new(), code: solution }];
    let mut candidates = Vec::new();
    for (snippet, tokens) in snippets.iter() {
        let mut rest = 0;
        for function in functions(items::top_level(tokens), &macros) {
            parts.push(Part { names: Vec::new(), code: &tokens[rest..function.span.start] });
            candidates.push((parts.len(), snippet.clone(), function.span.clone()));
            parts.push(Part { names: Vec::from_iter(function.name()), code: function.code() });
            rest = function.span.end;
        }
        parts.push(Part { names: Vec::new(), code: &tokens[rest..] });
    }
    let needed = reach::needed(&parts, Names::OfFunctions);
    for (_, snippet, span) in candidates.into_iter().rev().filter(|(part, ..)| !needed[*part]) {
        snippets.entry(snippet).and_modify(|tokens| items::remove(tokens, span));
    }
}

// The free functions and inherent methods that may go: none of a trait, and none inside a macro.
fn functions<'a>(within: Vec<Item<'a>>, macros: &[&Token]) -> Vec<Item<'a>> {
    let found = within.into_iter().flat_map(|item| match item.kind() {
        "fn" if acts_only_if_named(&item, macros) => vec![item],
        "mod" | "impl" if !mentions(item.header(), "for") => functions(item.members(), macros),
        _ => Vec::new(),
    });
    found.collect()
}

fn acts_only_if_named(function: &Item, macros: &[&Token]) -> bool {
    let (outside, body) = function.code().split_at(function.body().start - function.span.start);
    // An impl or an export holds everywhere, even from a function that never runs.
    let may_reach_out = |token: &Token| {
        matches!(token.name(), "impl" | "#") || macros.iter().any(|own| own.name() == token.name())
    };
    has_inert_attributes(outside)
        && !body.iter().any(may_reach_out)
        && function.name() != Some("main")
}
