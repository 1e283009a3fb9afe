//! Takes a `use` apart into one import for each name.

use super::items::{skip, text};
use super::lexer::Token;

pub struct Import {
    /// Without braces. It ends in the name that it binds, or in `*`.
    pub path: Vec<Token>,
}

impl Import {
    pub fn statement(&self) -> String {
        let words =
            self.path.iter().map(|word| if word.text == "as" { " as " } else { &word.text });
        format!("use {};\n", words.collect::<String>())
    }

    pub fn is(&self, path: &str) -> bool {
        self.statement() == format!("use {path};\n")
    }
}

/// `a::{b, c::{self as d}}` gives `a::b` and `a::c as d`.
pub fn imports(tree: &[Token]) -> Vec<Import> {
    let Some(open) = tree.iter().position(|token| token.text == "{") else {
        return vec![Import { path: tree.to_vec() }];
    };
    let (mut all, mut start, mut at) = (Vec::new(), open + 1, open + 1);
    while at < tree.len() {
        if matches!(text(tree, at), "," | "}") && start < at {
            let (prefix, branch) = match text(tree, start) {
                "self" if open > 0 => (&tree[..open - 1], &tree[start + 1..at]),
                _ => (&tree[..open], &tree[start..at]),
            };
            all.extend(imports(&[prefix, branch].concat()));
            start = at + 1;
        }
        at = skip(tree, at);
    }
    all
}
