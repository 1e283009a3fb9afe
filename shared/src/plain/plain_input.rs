//! The next word of standard input, as any type that parses. It never waits for a later line.

use std::io::{stdin, BufRead};

/// Reads one word. It panics at the end of the input, or if the word does not parse.
/// ```no_run
/// use shared::plain_input::read;
/// let (n, name): (usize, String) = (read(), read());
/// let heights: Vec<f64> = (0..n).map(|_| read()).collect();
/// ```
pub fn read<T: std::str::FromStr>() -> T {
    let (mut input, mut word, mut is_whole) = (stdin().lock(), Vec::with_capacity(32), false);
    while !is_whole {
        let ready = input.fill_buf().expect("can't read the input");
        let (length, all) = (ready.iter().take_while(|&&b| b > b' ').count(), ready.len());
        word.extend_from_slice(&ready[..length]);
        is_whole = all == 0 || length < all && !word.is_empty();
        input.consume(all.min(length + 1));
    }
    assert!(!word.is_empty(), "the input ends too early");
    let word = std::str::from_utf8(&word).expect("no UTF-8").trim_start_matches('\u{feff}');
    word.parse().unwrap_or_else(|_| panic!("{:?} is no {}", word, std::any::type_name::<T>()))
}
