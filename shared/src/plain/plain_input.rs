//! The next word of standard input, as any type that parses. It never waits for a later line.
//!
//! ```no_run
//! use shared::plain_input::read;
//! let (n, name): (usize, String) = (read(), read());
//! let heights: Vec<f64> = (0..n).map(|_| read()).collect();
//! ```

use std::io::{stdin, Read};

pub fn read<T: std::str::FromStr>() -> T {
    let bytes = stdin().lock().bytes().map(|byte| byte.expect("can't read the input"));
    let word: Vec<u8> = bytes.skip_while(|&b| b <= b' ').take_while(|&b| b > b' ').collect();
    assert!(!word.is_empty(), "the input ends too early");
    let word = String::from_utf8_lossy(&word);
    let value = word.trim_start_matches('\u{feff}').parse();
    value.unwrap_or_else(|_| panic!("{:?} is no {}", word, std::any::type_name::<T>()))
}
