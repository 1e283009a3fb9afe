//! The next word of standard input, as any type that parses. It never waits for a later line.

use std::io::{stdin, Read};

/// Reads one word. It panics at the end of the input, or if the word does not parse.
/// ```no_run
/// use shared::plain_input::read;
/// let (n, name): (usize, String) = (read(), read());
/// let heights: Vec<f64> = (0..n).map(|_| read()).collect();
/// ```
pub fn read<T: std::str::FromStr>() -> T {
    let mut bytes = Vec::with_capacity(32);
    for byte in stdin().lock().bytes() {
        let byte = byte.expect("can't read the input");
        let is_space = byte <= b' ';
        if !is_space {
            bytes.push(byte);
        } else if !bytes.is_empty() {
            break;
        }
    }
    assert!(!bytes.is_empty(), "the input ends too early");

    let text = String::from_utf8(bytes).expect("the input is not UTF-8");
    // Some editors start a file with a byte-order mark.
    let word = text.trim_start_matches('\u{feff}');
    match word.parse() {
        Ok(value) => value,
        Err(_) => panic!("{:?} is no {}", word, std::any::type_name::<T>()),
    }
}
