//! Answers that are lists in JSON's style, as LeetCode's are.

/// The text without the white space between its lists' items. LeetCode compares values, and its
/// statements lay a list out with any spaces and line breaks.
pub fn close_up(text: &[u8]) -> Vec<u8> {
    let mut closed: Vec<u8> = Vec::new();
    let mut quotes = Quotes::default();
    for &byte in text {
        quotes.step_over(byte);
        if !quotes.are_open {
            if matches!(byte, b',' | b']') {
                closed.truncate(closed.trim_ascii_end().len());
            }
            if byte.is_ascii_whitespace() && matches!(closed.last(), Some(b',' | b'[')) {
                continue;
            }
        }
        closed.push(byte);
    }
    closed
}

/// The items of the list that the whole text is. `None` if it is no list, or several.
pub fn outer_items(text: &[u8]) -> Option<Vec<&[u8]>> {
    let inside = text.trim_ascii_end().strip_prefix(b"[")?.strip_suffix(b"]")?;
    let mut items = Vec::new();
    let mut item_start = 0;
    let mut depth: usize = 0;
    let mut quotes = Quotes::default();
    for (at, &byte) in inside.iter().enumerate() {
        quotes.step_over(byte);
        match byte {
            _ if quotes.are_open => {}
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => depth = depth.checked_sub(1)?,
            b',' if depth == 0 => {
                items.push(inside[item_start..at].trim_ascii());
                item_start = at + 1;
            }
            _ => {}
        }
    }
    items.push(inside[item_start..].trim_ascii());
    Some(items)
}

/// Follows the strings of JSON through a text.
#[derive(Default)]
struct Quotes {
    are_open: bool,
    /// Whether a backslash takes the meaning from the next byte.
    is_escaping: bool,
}

impl Quotes {
    fn step_over(&mut self, byte: u8) {
        if self.is_escaping {
            self.is_escaping = false;
        } else if byte == b'\\' {
            self.is_escaping = true;
        } else if byte == b'"' {
            self.are_open = !self.are_open;
        }
    }
}
