//! Leaves out the functions and the snippets that nothing names, as judges limit a file's size.

use crate::snippets::library::Snippets;
use crate::syntax::items::{self, skip, text, Item};
use crate::syntax::lexer::Token;
use crate::syntax::reach::{self, Names, Part};
use std::ops::Range;

/// Any other attribute, such as `no_mangle`, may put a function to use without its name.
const INERT_ATTRIBUTES: [&str; 5] = ["allow", "cold", "inline", "must_use", "track_caller"];

pub fn prune(snippets: &mut Snippets, solution: &[Token]) {
    prune_functions(snippets, solution);
    let is_idle = |name: &&String| {
        let others = snippets.iter().filter(|other| other.0 != *name).flat_map(|other| other.1);
        let mut words = others.chain(solution).map(Token::name);
        !words.any(|word| word == name.trim_start_matches("r#"))
            && keeps_to_itself(&snippets[*name])
    };
    if let Some(idle) = snippets.keys().find(is_idle).cloned() {
        snippets.remove(&idle);
        prune(snippets, solution);
    }
}

// Whether a snippet exports nothing by an attribute, and implements only its own traits.
fn keeps_to_itself(tokens: &[Token]) -> bool {
    let is_own_trait = |name: &Token| {
        tokens.windows(2).any(|pair| pair[0].text == "trait" && pair[1].text == name.text)
    };
    (0..tokens.len()).all(|at| match text(tokens, at) {
        "#" => INERT_ATTRIBUTES.contains(&text(tokens, at + 2)),
        "impl" => {
            let mut header = tokens[at..].windows(2).take_while(|pair| pair[1].text != "{");
            header.any(|pair| pair[1].text == "for" && is_own_trait(&pair[0]))
        }
        _ => true,
    })
}

fn prune_functions(snippets: &mut Snippets, solution: &[Token]) {
    let macros: Vec<_> = snippets.values().flat_map(|code| items::macro_names(code)).collect();
    let mut parts = vec![Part { names: Vec::new(), code: solution }];
    let mut candidates = Vec::new();
    for (snippet, tokens) in snippets.iter() {
        let mut rest = 0;
        for function in functions(tokens, 0..tokens.len()) {
            if acts_only_if_named(tokens, &function, &macros) {
                let name = tokens[function.keyword + 1].name();
                parts.push(Part { names: Vec::new(), code: &tokens[rest..function.span.start] });
                candidates.push((parts.len(), snippet.clone(), function.span.clone()));
                parts.push(Part { names: vec![name], code: &tokens[function.span.clone()] });
                rest = function.span.end;
            }
        }
        parts.push(Part { names: Vec::new(), code: &tokens[rest..] });
    }
    let needed = reach::needed(&parts, Names::OfFunctions);
    for (_, snippet, span) in candidates.into_iter().rev().filter(|(part, ..)| !needed[*part]) {
        snippets.entry(snippet).and_modify(|tokens| items::remove(tokens, span));
    }
}

// Free functions and inherent methods: none of a trait, and none inside a macro.
fn functions(tokens: &[Token], range: Range<usize>) -> Vec<Item> {
    let found = items::within(tokens, range).into_iter().flat_map(|item| {
        let body = items::body(tokens, &item);
        let is_of_trait = (item.keyword..body.start).any(|at| text(tokens, at) == "for");
        match text(tokens, item.keyword) {
            "fn" => vec![item],
            "mod" | "impl" if !is_of_trait => functions(tokens, body),
            _ => Vec::new(),
        }
    });
    found.collect()
}

fn acts_only_if_named(tokens: &[Token], function: &Item, macros: &[&Token]) -> bool {
    let starts = std::iter::successors(Some(function.span.start), |&at| Some(skip(tokens, at + 1)));
    let mut attributes = starts.take_while(|&at| text(tokens, at) == "#");
    // An impl or an export holds everywhere, even from a function that never runs.
    let may_reach_out = |token: &Token| {
        matches!(token.name(), "impl" | "#") || macros.iter().any(|own| own.name() == token.name())
    };
    attributes.all(|at| INERT_ATTRIBUTES.contains(&text(tokens, at + 2)))
        && !tokens[items::body(tokens, function)].iter().any(may_reach_out)
        && text(tokens, function.keyword + 1) != "main"
}
