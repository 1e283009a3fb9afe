//! A program that is put together from parts, as one file or as the files that they came from.

use super::items::module_bodies;
use super::lexer::{lex, Token};
use super::render::{render, without_comments, Comments, Indent};
use crate::basics::Result;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Code {
    pub text: String,
    pub tokens: Vec<Token>,
}

/// One file for rustc. The first of a program is its root.
#[derive(Hash)]
pub struct Source {
    /// From the root's folder.
    pub path: PathBuf,
    /// What errors and panics call it.
    pub origin: PathBuf,
    pub text: String,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, origin: impl Into<PathBuf>, text: String) -> Self {
        Self { path: path.into(), origin: origin.into(), text }
    }
}

impl Code {
    pub fn new(tokens: Vec<Token>, comments: Comments, indent: Indent) -> Self {
        Self { text: render(&tokens, comments, indent), tokens }
    }

    /// Code that the tools add.
    pub fn ours(text: &str) -> Result<Self> {
        Ok(Self { text: text.to_owned(), tokens: lex(text, "bundle".as_ref())? })
    }

    pub fn then(mut self, next: Self) -> Self {
        self.text += &next.text;
        self.tokens.extend(next.tokens);
        self
    }

    /// In braces, after a `head` such as `mod name`.
    pub fn within(self, head: &str) -> Result<Self> {
        let mut tokens = Self::ours(&format!("\n{head} {{\n}}"))?.tokens;
        tokens.splice(tokens.len() - 2..tokens.len() - 2, self.tokens);
        Ok(Self { text: format!("{head} {{\n{}}}\n", self.text), tokens })
    }
}

/// The same tokens, each on its old line of a file of its own, so that errors name true places.
/// The first file is `path`, and origins are told from `root`.
pub fn unfold(tokens: &[Token], path: &Path, root: &Path) -> Vec<Source> {
    let (origin, bodies) = (&tokens[0].file, module_bodies(tokens));
    let (mut text, mut line, mut at, mut modules) = (String::new(), 1, 0, Vec::new());
    while let Some(token) = tokens.get(at) {
        let opened = bodies.iter().find(|body| body.start == at + 1);
        if let Some(body) = opened.filter(|body| tokens[body.start].file != token.file) {
            let mut folder = path.with_file_name("");
            let around = bodies.iter().filter(|it| it.contains(&body.start));
            folder.extend(around.map(|it| tokens[it.start - 2].name()));
            modules.extend(unfold(&tokens[body.clone()], &folder.join("mod.rs"), root));
            text.push(';');
            at = body.end + 1;
            continue;
        }
        let gap = without_comments(&token.before);
        let wanted = if token.file == *origin { token.line } else { line + 1 };
        match gap.rsplit_once('\n') {
            Some((_, indent)) if wanted > line => {
                text += &("\n".repeat(wanted - line) + indent);
                line = wanted;
            }
            _ => text += &" ".repeat(gap.len().min(1)),
        }
        text += &token.text;
        line += token.text.matches('\n').count();
        at += 1;
    }
    modules.insert(0, Source::new(path, origin.strip_prefix(root).unwrap_or(origin), text));
    modules
}
