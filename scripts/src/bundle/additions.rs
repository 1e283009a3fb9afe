//! Finds the snippets that matter though nothing names them, as an impl holds everywhere.
//!
//! A missing impl need not be a compile error: a call may fall through to another method. So in
//! doubt, an impl counts.

use super::names::Names;
use super::owners::ImplHeader;
use crate::snippets::library::{Library, Snippets};
use crate::syntax::items::{self, Item};
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{contains, is_macro_call, macro_names, mentions};

/// Adds each snippet of the library that may have an impl for these, and all that it needs.
pub fn bring_in(library: &Library, solution: &[Token], snippets: &mut Snippets) {
    if snippets.is_empty() {
        return;
    }
    let additions = Additions::among(library.readable());
    let mut count_before = 0;
    while snippets.len() > count_before {
        count_before = snippets.len();
        for name in library.readable().keys() {
            // A built-in snippet may implement a trait for a type of std, for its own ends. Such an
            // impl would go into most bundles, so it counts only where that type is named.
            let counts = |header: &ImplHeader| {
                let is_exempt = library.is_built_in(name) && header.has_trait();
                !is_exempt
                    || header.type_name().is_none_or(|word| is_named(word, solution, snippets))
            };
            if snippets.contains_key(name) || !additions.may_add_to(name, snippets, counts) {
                continue;
            }
            // A broken snippet must stop only the code that names it.
            let needed = library.gather_named(std::slice::from_ref(name)).unwrap_or_default();
            // With no path to any of these snippets, it can't name their types.
            if needed.keys().any(|other| snippets.contains_key(other)) {
                snippets.extend(needed);
            }
        }
    }
}

fn is_named(word: &str, solution: &[Token], snippets: &Snippets) -> bool {
    mentions(solution, word) || snippets.values().any(|code| mentions(code, word))
}

/// Tells what some snippets add to each other.
pub struct Additions<'a> {
    all: &'a Snippets,
    names: Names,
    /// The macros whose calls may expand to an impl.
    impl_macros: Vec<&'a str>,
}

impl<'a> Additions<'a> {
    pub fn among(all: &'a Snippets) -> Self {
        let definitions: Vec<Item> =
            all.values().flat_map(|code| items::with_keyword(code, "macro_rules")).collect();
        let mut impl_macros = Vec::new();
        for definition in &definitions {
            let mut others = definitions.iter().filter_map(Item::name);
            let calls_another = others
                .any(|other| definition.name() != Some(other) && calls(definition.code(), other));
            if calls_another || mentions(definition.code(), "impl") {
                impl_macros.extend(definition.name());
            }
        }
        Self { all, names: Names::new(all), impl_macros }
    }

    /// Whether `snippet` may have an impl for a type or a trait of one of the `others`. Only an
    /// impl whose header `counts` is looked at.
    pub fn may_add_to(
        &self,
        snippet: &str,
        others: &Snippets,
        counts: impl Fn(&ImplHeader) -> bool,
    ) -> bool {
        let code = &self.all[snippet];
        // The impls of its own macros are found with its other impls.
        let is_foreign = |name: &str| !macro_names(code).any(|own| own.name() == name);
        if self.impl_macros.iter().any(|name| calls(code, name) && is_foreign(name)) {
            return true;
        }
        items::impls(code).iter().any(|item| {
            self.may_be_for(snippet, item, others) && counts(&ImplHeader::new(snippet, item))
        })
    }

    fn may_be_for(&self, snippet: &str, item: &Item, others: &Snippets) -> bool {
        let header = ImplHeader::new(snippet, item);
        let owners = header.owners(&self.names);
        if !owners.is_empty() {
            let is_another = |name: &String| name != snippet && others.contains_key(name);
            return owners.iter().all(|owner| is_another(&owner.snippet));
        }
        // One such as `impl From<Own> for u64` serves only code that has an `Own`.
        !header.names_its_own_snippet(&self.names) || mentions_a_trait(item.header(), others)
    }
}

fn calls(code: &[Token], macro_name: &str) -> bool {
    (0..code.len()).any(|at| code[at].name() == macro_name && is_macro_call(code, at))
}

/// Whether a word of `code` is the name of a trait of these snippets.
fn mentions_a_trait(code: &[Token], snippets: &Snippets) -> bool {
    code.iter().filter(|token| token.is_word()).any(|word| {
        let declaration = format!("trait {}", word.text);
        snippets.values().any(|snippet| contains(snippet, &declaration))
    })
}
