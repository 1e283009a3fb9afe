//! A few lines of a text, safe to print.

pub const START: usize = 0;
pub const END: usize = usize::MAX;

/// The `title` and `count` lines `around` one, each cut to `width` characters.
pub fn excerpt(title: &str, text: &[u8], around: usize, count: usize, width: usize) -> String {
    let lines = || text.split_inclusive(|&byte| byte == b'\n');
    let total = lines().count();
    let first = around.saturating_sub(count / 2).min(total.saturating_sub(count));
    let mut shown = match total {
        0 => format!("--- {title}: empty"),
        _ if total <= count => format!("--- {title}"),
        _ => format!("--- {title}, lines {} to {} of {total}", first + 1, first + count),
    };
    for line in lines().skip(first).take(count) {
        let line = String::from_utf8_lossy(&line[..line.len().min(4 * width + 8)]);
        shown += &format!("\n{}", printable(line.trim_end_matches(['\r', '\n']), width));
    }
    shown
}

/// Cut to `width` characters, and with none that would steer the terminal.
pub fn printable(line: &str, width: usize) -> String {
    let letters =
        line.chars().take(width).map(|letter| match letter.is_control() && letter != '\t' {
            true => letter.escape_debug().to_string(),
            false => letter.to_string(),
        });
    letters.chain(line.chars().nth(width).map(|_| "...".to_owned())).collect()
}
