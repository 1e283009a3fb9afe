//! Tells which trait and which type an impl is for. Without either one, the impl is of no use.

use super::names::{read_path, Declared, Names};
use crate::syntax::items::Item;
use crate::syntax::lexer::Token;
use crate::syntax::tokens::{skip, text, text_before};

/// What stands between `impl` and its body, as in `impl<T: Ord> Fold<Sum> for Vec<T>`.
pub struct ImplHeader<'a> {
    snippet: &'a str,
    /// Where `impl` stands in that snippet.
    keyword: usize,
    tokens: &'a [Token],
    /// Its type parameters, which hide any types of their names.
    parameters: Vec<&'a str>,
    /// Where in `tokens` the trait starts, if it has one, and where the type does.
    trait_start: Option<usize>,
    type_start: usize,
}

impl<'a> ImplHeader<'a> {
    pub fn new(snippet: &'a str, item: &Item<'a>) -> Self {
        let tokens = item.header();
        let after_generics = if text(tokens, 1) == "<" { skip_with_angles(tokens, 1) } else { 1 };
        let parameters = (1..after_generics)
            .filter(|&at| matches!(text_before(tokens, at), "<" | ","))
            .map(|at| tokens[at].name())
            .collect();

        let mut trait_start = None;
        let mut type_start = after_generics;
        let mut at = after_generics;
        while at < tokens.len() && text(tokens, at) != "where" && trait_start.is_none() {
            if text(tokens, at) == "for" {
                trait_start = Some(after_generics);
                type_start = at + 1;
            }
            at = skip_with_angles(tokens, at);
        }
        Self { snippet, keyword: item.keyword, tokens, parameters, trait_start, type_start }
    }

    pub fn has_trait(&self) -> bool {
        self.trait_start.is_some()
    }

    /// The first word of its type that starts with a capital, such as `Vec`.
    pub fn type_name(&self) -> Option<&'a str> {
        let mut words = self.tokens.iter().skip(self.type_start).map(Token::name);
        words.find(|word| word.starts_with(char::is_uppercase))
    }

    /// Those of its trait and its type that a snippet surely declares. For
    /// `impl Fold<Sum> for Vec<u8>`, that is at most `Fold`.
    pub fn owners(&self, names: &Names) -> Vec<Declared> {
        let mut type_start = self.type_start;
        while is_part_of_a_reference(text(self.tokens, type_start)) {
            type_start += 1;
        }
        let starts = self.trait_start.into_iter().chain([type_start]);
        starts.filter_map(|start| self.declared_at(start, names)).collect()
    }

    /// Whether any path in it surely means a type or a trait of its own snippet.
    pub fn names_its_own_snippet(&self, names: &Names) -> bool {
        (1..self.tokens.len())
            .filter(|&at| !matches!(text_before(self.tokens, at), "::" | "$"))
            .filter_map(|at| self.declared_at(at, names))
            .any(|declared| declared.snippet == self.snippet)
    }

    /// What the path at `start` surely means.
    fn declared_at(&self, start: usize, names: &Names) -> Option<Declared> {
        let path = read_path(self.tokens, start);
        let is_parameter = self.parameters.contains(&path.words.first()?.as_str());
        let is_macro = text(self.tokens, path.end) == "!";
        if is_parameter || is_macro {
            return None;
        }
        names.resolve(self.snippet, self.keyword, &path.words)
    }
}

/// Whether the token may stand before the name in a type such as `&'a mut dyn Shape`.
fn is_part_of_a_reference(token: &str) -> bool {
    matches!(token, "&" | "mut" | "dyn") || token.starts_with('\'')
}

/// As `skip`, but `<` and `>` are brackets too.
fn skip_with_angles(tokens: &[Token], mut at: usize) -> usize {
    let mut depth = 0;
    loop {
        match text(tokens, at) {
            "<" => depth += 1,
            ">" if text_before(tokens, at) != "-" => depth -= 1,
            _ => {}
        }
        at = skip(tokens, at);
        if depth <= 0 || at >= tokens.len() {
            return at;
        }
    }
}
