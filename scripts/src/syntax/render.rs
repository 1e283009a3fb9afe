//! Prints tokens. Only the gaps between them change, never a literal.

use super::lexer::{Gap, Token};

#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Keep,
    Drop,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Indent {
    Same,
    Deeper,
    /// No blank line, and a tab for each four spaces, which saves a fifth of a snippet's bytes.
    Tight,
}

pub fn render(tokens: &[Token], comments: Comments, indent: Indent) -> String {
    let mut code = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let gap = match comments {
            Comments::Keep => token.before.iter().map(plain).collect(),
            Comments::Drop => without_comments(&token.before),
        };
        let mut lines = gap.split('\n').peekable();
        if at > 0 {
            code += lines.next().unwrap_or("");
        }
        while let Some(line) = lines.next() {
            let is_blank = line.is_empty() && lines.peek().is_some();
            if is_blank && indent == Indent::Tight {
                continue;
            }
            code.push('\n');
            match indent {
                Indent::Deeper if !is_blank => code.extend(["    ", line]),
                Indent::Tight => code += &line.replace("    ", "\t"),
                _ => code += line,
            }
        }
        code += &token.text;
    }
    code.trim_start_matches('\n').trim_end().to_owned() + "\n"
}

// Doc comments can't stand everywhere, as at the top of LeetCode's editor. Plain ones can.
fn plain(gap: &Gap) -> String {
    match gap {
        Gap::Comment(comment) => match comment.split_at(2) {
            ("//", rest) => format!("//{}", rest.trim_start_matches(['!', '/'])),
            (_, rest) if rest.starts_with(['!', '*']) => format!("/* {rest}"),
            _ => comment.clone(),
        },
        Gap::Space(space) => space.clone(),
    }
}

pub(super) fn without_comments(gaps: &[Gap]) -> String {
    let spaces =
        gaps.iter().filter_map(|gap| if let Gap::Space(space) = gap { Some(space) } else { None });
    let has_blank_line = spaces.clone().any(|space| space.matches('\n').count() > 1);
    match spaces.rev().find_map(|space| space.rsplit_once('\n')) {
        Some((_, indent)) => format!("{}\n{indent}", if has_blank_line { "\n" } else { "" }),
        None => " ".repeat(gaps.len().min(1)),
    }
}
