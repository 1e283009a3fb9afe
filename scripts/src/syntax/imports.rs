//! Takes a `use` apart into one import for each name.

use super::items::Item;
use super::lexer::Token;
use super::tokens::{is_end, list_parts, skip, text};

/// One name that a `use` brings in, or one glob.
pub struct Import {
    /// A path without braces. It ends in the name that it binds, perhaps after `as`, or in `*`.
    pub path: Vec<Token>,
}

impl Import {
    /// The name that it binds, or `*`.
    pub fn name(&self) -> &str {
        self.path.last().map_or("", Token::name)
    }

    /// Whether its path is written as `path`, such as `std::cmp::*`.
    pub fn is(&self, path: &str) -> bool {
        self.path_text() == path
    }

    /// A `use` of this import alone.
    pub fn statement(&self) -> String {
        format!("use {};\n", self.path_text())
    }

    fn path_text(&self) -> String {
        self.path
            .iter()
            .map(|token| if token.text == "as" { " as " } else { &token.text })
            .collect()
    }
}

/// The imports of a `use`. For `use a::{b, c::{self as d}}`, they are `a::b` and `a::c as d`.
pub fn imports(item: &Item) -> Vec<Import> {
    without_braces(item.after_keyword())
}

fn without_braces(tree: &[Token]) -> Vec<Import> {
    let Some(open) = tree.iter().position(|token| token.text == "{") else {
        return vec![Import { path: tree.to_vec() }];
    };
    let mut imports = Vec::new();
    for start in list_parts(tree, open) {
        let mut end = start;
        while text(tree, end) != "," && !is_end(tree, end) {
            end = skip(tree, end);
        }
        let branch = if text(tree, start) == "self" && open > 0 {
            // `a::{self}` means `a`, so both the `::` and the `self` go.
            [&tree[..open - 1], &tree[start + 1..end]].concat()
        } else {
            [&tree[..open], &tree[start..end]].concat()
        };
        imports.extend(without_braces(&branch));
    }
    imports
}
