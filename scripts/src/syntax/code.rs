//! A program that is put together from parts, as one file or as the files that they came from.

use super::lexer::{lex, Token};
use super::render::{render, without_comments, Comments, Indent};
use super::tokens::{inline_modules, modules_around};
use crate::basics::Result;
use std::path::{Path, PathBuf};

/// Source text, and the same as tokens, which know the files and the lines that they came from.
#[derive(Clone, Default)]
pub struct Code {
    pub text: String,
    pub tokens: Vec<Token>,
}

impl Code {
    pub fn new(tokens: Vec<Token>, comments: Comments, indent: Indent) -> Self {
        Self { text: render(&tokens, comments, indent), tokens }
    }

    /// Code that we add, which comes from none of the user's files.
    pub fn generated(text: &str) -> Result<Self> {
        Ok(Self { text: text.to_owned(), tokens: lex(text, Path::new("bundle"))? })
    }

    pub fn append(&mut self, next: Self) {
        self.text += &next.text;
        self.tokens.extend(next.tokens);
    }

    /// This code in braces, after a `head` such as `mod name`.
    pub fn within(self, head: &str) -> Result<Self> {
        let mut tokens = Self::generated(&format!("\n{head} {{\n}}"))?.tokens;
        // The very last token is the empty one that ends a file.
        let closing_brace = tokens.len() - 2;
        tokens.splice(closing_brace..closing_brace, self.tokens);
        Ok(Self { text: format!("{head} {{\n{}}}\n", self.text), tokens })
    }
}

/// One file for rustc.
#[derive(Hash)]
pub struct Source {
    /// Where to write it, from the folder of the program's first file.
    pub path: PathBuf,
    /// What errors and panics call it.
    pub origin: PathBuf,
    pub text: String,
}

/// Splits a program into the files that its tokens came from, with each token on its old line, so
/// that errors name true places. The first file is `path`. Origins are given from `root`.
pub fn unfold(tokens: &[Token], path: &Path, root: &Path) -> Vec<Source> {
    let origin: &Path = &tokens[0].file;
    let modules = inline_modules(tokens);
    let mut file = Lines { text: String::new(), last: 1 };
    let mut module_files = Vec::new();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let opened = modules.iter().find(|module| module.body.start == at + 1);
        if let Some(module) = opened
            && tokens[module.body.start].file != token.file
        {
            let mut folder = path.with_file_name("");
            for outer in modules_around(tokens, module.body.start) {
                folder.push(tokens[outer.name].name());
            }
            module_files.extend(unfold(&tokens[module.body.clone()], &folder.join("mod.rs"), root));
            file.text.push(';');
            at = module.body.end + 1;
        } else {
            let line = if *token.file == *origin { token.line } else { file.last + 1 };
            file.push(token, line);
            at += 1;
        }
    }
    let origin = origin.strip_prefix(root).unwrap_or(origin).to_owned();
    let mut sources = vec![Source { path: path.to_owned(), origin, text: file.text }];
    sources.extend(module_files);
    sources
}

/// A file's text so far, and the number of its last line.
struct Lines {
    text: String,
    last: usize,
}

impl Lines {
    /// Adds a token without its comments. If it starts a line, that line gets the number `line`.
    fn push(&mut self, token: &Token, line: usize) {
        let gap = without_comments(&token.before);
        if let Some((_, indent)) = gap.rsplit_once('\n')
            && line > self.last
        {
            self.text += &"\n".repeat(line - self.last);
            self.text += indent;
            self.last = line;
        } else if !gap.is_empty() {
            self.text.push(' ');
        }
        self.text += &token.text;
        self.last += token.text.matches('\n').count();
    }
}
