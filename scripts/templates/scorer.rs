//! Gives an answer its score, or a reason to reject it. It gets the input and the solution's lines.
//!
//! Here the answer is one number, whose score is its distance from the sum of the input's numbers.

use shared::checker::{ensure, parse_words, score};
use shared::input::Input;

fn main() {
    score(|input, actual| {
        let mut input = Input::from_text(input);
        let n: usize = input.read();
        let sum: i64 = input.vec::<i64>(n).iter().sum();
        let answer: Vec<i64> = parse_words(&actual.join(" "))?;
        ensure(answer.len() == 1, "expected one number")?;
        Ok(answer[0].abs_diff(sum))
    });
}
