//! A few lines of a text, safe to print.

/// Which lines of a long text to show.
#[derive(Clone, Copy)]
pub enum Focus {
    Start,
    /// Those around this one, which counts from 0.
    Line(usize),
    End,
}

/// How much of a text to show.
#[derive(Clone, Copy)]
pub struct Size {
    pub lines: usize,
    /// In characters.
    pub width: usize,
}

/// A line with the `title`, and under it as much of the text as fits into `size`.
pub fn excerpt(title: &str, text: &[u8], focus: Focus, size: Size) -> String {
    let lines = || text.split_inclusive(|&byte| byte == b'\n');
    let total = lines().count();
    let latest_start = total.saturating_sub(size.lines);
    let start = match focus {
        Focus::Start => 0,
        Focus::Line(line) => line.saturating_sub(size.lines / 2).min(latest_start),
        Focus::End => latest_start,
    };
    let mut shown = if total == 0 {
        format!("--- {title}: empty")
    } else if total <= size.lines {
        format!("--- {title}")
    } else {
        format!("--- {title}, lines {} to {} of {total}", start + 1, start + size.lines)
    };
    // A line may have millions of bytes, so only its start is decoded. A character takes at most
    // four, and two spare characters let `printable` see that the line goes on.
    let most_bytes = 4 * (size.width + 2);
    for line in lines().skip(start).take(size.lines) {
        let line = String::from_utf8_lossy(&line[..line.len().min(most_bytes)]);
        shown.push('\n');
        shown += &printable(line.trim_end_matches(['\r', '\n']), size.width);
    }
    shown
}

/// The line cut to `width` characters, with an escape for each that would steer the terminal.
pub fn printable(line: &str, width: usize) -> String {
    let mut shown = String::new();
    for letter in line.chars().take(width) {
        if letter.is_control() && letter != '\t' {
            shown.extend(letter.escape_debug());
        } else {
            shown.push(letter);
        }
    }
    if line.chars().nth(width).is_some() {
        shown += "...";
    }
    shown
}
