//! Accepts any right answer. It gets the input, and the lines of both outputs.
//!
//! It alone judges, so a float tolerance is up to it. `Input::from_text(input)` reads the input,
//! and `shared::checker::parse_words` a line.

use shared::checker::{check, ensure};

fn main() {
    check(|_input, actual, expected| ensure(actual == expected, "the lines differ"));
}
