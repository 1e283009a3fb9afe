//! Accepts any right answer. It gets the input, and the lines of both outputs.

use shared::checker::{check, ensure};

fn main() {
    check(|_input, actual, expected| ensure(actual == expected, "the lines differ"));
}
