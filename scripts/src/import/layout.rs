//! What a page puts around its samples: buttons, Markdown's fences and blank lines.

/// The labels of the buttons that copy or run a sample, which a copy of the page takes along.
const BUTTONS: [&str; 7] = ["Copy", "复制", "运行", "複製", "コピー", "복사", "Скопировать"];

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Whether the line is three backticks, perhaps with the name of a language.
pub fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```");
    language.is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

/// Whether the line holds buttons and nothing else.
pub fn is_button(line: &str) -> bool {
    !is_blank(line) && is_blank(&without_buttons(line))
}

pub fn has_button(line: &str) -> bool {
    BUTTONS.iter().any(|button| line.contains(button))
}

pub fn without_buttons(line: &str) -> String {
    let mut rest = line.to_owned();
    for button in BUTTONS {
        rest = rest.replace(button, "");
    }
    rest
}

/// How many blank lines the lines start with. Pages write a blank line that is data as a no-break
/// space, so such a line does not count.
pub fn gap(lines: &[&str]) -> usize {
    lines.iter().take_while(|line| line.trim_ascii().is_empty()).count()
}

pub fn without_gap<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    &lines[gap(lines)..]
}

/// The lines after the first, if that is a button.
pub fn after_button<'a>(lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    match without_gap(lines) {
        [first, rest @ ..] if is_button(first) => Some(rest),
        _ => None,
    }
}

/// The lines between two fences, if the lines start with one.
pub fn fenced<'a>(lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    match without_gap(lines) {
        [first, rest @ ..] if is_fence(first) => Some(before_fence(rest)),
        _ => None,
    }
}

pub fn before_fence<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let end = lines.iter().position(|line| is_fence(line)).unwrap_or(lines.len());
    &lines[..end]
}
