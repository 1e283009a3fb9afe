//! A program that is put together from parts, as one file or as the files that they came from.

use super::lexer::{lex, Token};
use super::render::{render, without_comments, Comments, Indent};
use super::tokens::{inline_modules, modules_around, InlineModule};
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
        // The head is to start a line. A text ends with its line break, so the text needs none
        // here. A token has its line break before it, and `unfold` starts a line only at one.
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
    let own_file: &Path = &tokens[0].file;
    let modules = inline_modules(tokens);
    let mut lines = Lines { text: String::new(), last_line: 1 };
    let mut module_sources = Vec::new();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        if let Some(module) = module_from_another_file(tokens, &modules, at) {
            let module_path = path_of_module(tokens, module, path);
            module_sources.extend(unfold(&tokens[module.body.clone()], &module_path, root));
            // The `;` takes the place of the braces, which turns `mod x { .. }` into `mod x;`.
            lines.text.push(';');
            at = module.body.end + 1;
        } else {
            // Code that we added has no line of its own in this file, so it takes the next one.
            let line = if *token.file == *own_file { token.line } else { lines.last_line + 1 };
            lines.push(token, line);
            at += 1;
        }
    }
    let origin = own_file.strip_prefix(root).unwrap_or(own_file).to_owned();
    let mut sources = vec![Source { path: path.to_owned(), origin, text: lines.text }];
    sources.extend(module_sources);
    sources
}

/// The module whose `{` is the token at `at`, if its body came from another file than that brace.
fn module_from_another_file<'a>(
    tokens: &[Token],
    modules: &'a [InlineModule],
    at: usize,
) -> Option<&'a InlineModule> {
    let module = modules.iter().find(|module| module.body.start == at + 1)?;
    if tokens[module.body.start].file == tokens[at].file {
        return None;
    }
    Some(module)
}

/// Where rustc looks for the file of a module that `parent_file` declares. For `b` within `mod a`
/// of `main.rs`, that is `a/b/mod.rs`.
fn path_of_module(tokens: &[Token], module: &InlineModule, parent_file: &Path) -> PathBuf {
    let mut folder = parent_file.with_file_name("");
    // The last of these is the module itself.
    for outer in modules_around(tokens, module.body.start) {
        folder.push(tokens[outer.name].name());
    }
    folder.join("mod.rs")
}

/// A file's text so far, and the number of its last line.
struct Lines {
    text: String,
    last_line: usize,
}

impl Lines {
    /// Adds a token without its comments. A token that started a line in its source goes onto the
    /// line `line`, if the text has not reached that line yet. Any other goes onto the last line.
    fn push(&mut self, token: &Token, line: usize) {
        let gap = without_comments(&token.before);
        if let Some((_, indent)) = gap.rsplit_once('\n')
            && line > self.last_line
        {
            self.text += &"\n".repeat(line - self.last_line);
            self.text += indent;
            self.last_line = line;
        } else if !gap.is_empty() {
            self.text.push(' ');
        }
        self.text += &token.text;
        self.last_line += token.text.matches('\n').count();
    }
}
