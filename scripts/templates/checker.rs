//! TITLE

use shared::checker::{check, ensure};

fn main() {
    check(|_input, actual, expected| ensure(actual == expected, "the lines differ"));
}
