//! Prints tokens. Only the gaps between them change, never a literal.

use super::lexer::{Gap, Token};

/// Whether the printed code has its comments.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Keep,
    Drop,
}

/// How the printed code is indented, compared with its source.
#[derive(Clone, Copy, PartialEq)]
pub enum Indent {
    Same,
    /// Four spaces more, for the inside of a module.
    Deeper,
    /// No blank line, and a tab for each four spaces, which saves a fifth of a snippet's bytes.
    Tight,
}

pub fn render(tokens: &[Token], comments: Comments, indent: Indent) -> String {
    let mut code = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let mut gap = match comments {
            Comments::Keep => token.before.iter().map(without_doc_marks).collect(),
            Comments::Drop => without_comments(&token.before),
        };
        // The first line is indented like any other.
        if at == 0 {
            gap.insert(0, '\n');
        }
        code += &reindent(&gap, indent);
        code += &token.text;
    }
    code.trim_start_matches('\n').trim_end().to_owned() + "\n"
}

/// Changes the indentation of each line that starts within `gap`.
fn reindent(gap: &str, indent: Indent) -> String {
    let lines: Vec<&str> = gap.split('\n').collect();
    let mut text = lines[0].to_owned();
    for (at, line) in lines.iter().enumerate().skip(1) {
        // A token follows on the gap's last line.
        let is_blank = line.is_empty() && at + 1 < lines.len();
        let line = match indent {
            Indent::Tight if is_blank => continue,
            Indent::Tight => line.replace("    ", "\t"),
            Indent::Deeper if !is_blank => format!("    {line}"),
            Indent::Deeper | Indent::Same => (*line).to_owned(),
        };
        text.push('\n');
        text += &line;
    }
    text
}

/// Makes a doc comment a plain one, which can stand anywhere, as at the top of LeetCode's editor.
fn without_doc_marks(gap: &Gap) -> String {
    let text = gap.text();
    if let Some(rest) = text.strip_prefix("//") {
        format!("//{}", rest.trim_start_matches(['!', '/']))
    } else if text.starts_with("/*!") || text.starts_with("/**") {
        text.replacen("/*", "/* ", 1)
    } else {
        text.to_owned()
    }
}

/// The white space that is left of `gaps` once their comments, and the lines of those, are gone.
pub(super) fn without_comments(gaps: &[Gap]) -> String {
    let mut last_indent = None;
    for gap in gaps {
        if let Gap::Space(space) = gap
            && let Some((_, indent)) = space.rsplit_once('\n')
        {
            last_indent = Some(indent);
        }
    }
    match last_indent {
        Some(indent) if gaps.iter().any(Gap::has_blank_line) => format!("\n\n{indent}"),
        Some(indent) => format!("\n{indent}"),
        None if gaps.is_empty() => String::new(),
        None => " ".to_owned(),
    }
}
