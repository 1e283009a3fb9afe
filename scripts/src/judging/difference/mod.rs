//! Compares an output with the expected one, line by line.

mod any_order;
mod lines;
mod lists;
mod pairing;

use crate::problem::rules::Rules;
use lines::{agree, lines};

const SHOWN_BYTES: usize = 60;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The first place where an output is not as expected.
pub struct Difference {
    /// From 0.
    pub line: usize,
    pub description: String,
}

/// `None` if the output is right under these rules.
pub fn first(actual: &[u8], expected: &[u8], rules: &Rules) -> Option<Difference> {
    let expected = expected.strip_prefix(BYTE_ORDER_MARK).unwrap_or(expected);
    if rules.leetcode {
        first_in_any_allowed_order(&lists::close_up(actual), &lists::close_up(expected), rules)
    } else {
        first_in_any_allowed_order(actual, expected, rules)
    }
}

fn first_in_any_allowed_order(actual: &[u8], expected: &[u8], rules: &Rules) -> Option<Difference> {
    if !rules.any_order {
        return first_in_order(actual, expected, rules);
    }
    let (actual, expected) = any_order::sorted_alike(actual, expected, rules);
    let sorted = first_in_order(&actual, &expected, rules)?;
    // A line's number after sorting means nothing in the outputs as they were printed.
    Some(Difference { line: 0, description: format!("once sorted, {}", sorted.description) })
}

fn first_in_order(actual: &[u8], expected: &[u8], rules: &Rules) -> Option<Difference> {
    let mut actual_lines = lines(actual);
    let mut expected_lines = lines(expected);
    let mut line = 0;
    let (got, wanted) = loop {
        match (actual_lines.next(), expected_lines.next()) {
            (None, None) => return None,
            (Some(got), Some(wanted)) if agree(got, wanted, rules) => line += 1,
            differing => break differing,
        }
    };
    let byte_pairs = got.unwrap_or_default().iter().zip(wanted.unwrap_or_default());
    let column = byte_pairs.take_while(|(one, other)| one == other).count();
    let place = format!("line {}, column {}", line + 1, column + 1);
    let hint = hint(actual, expected);
    let (got, wanted) = (show(got, column), show(wanted, column));
    Some(Difference {
        line,
        description: format!("{place}{hint}\nexpected {wanted}\n     got {got}"),
    })
}

/// Words on a difference that is easy to overlook.
fn hint(actual: &[u8], expected: &[u8]) -> &'static str {
    if words(actual).eq(words(expected)) {
        ", and only white space differs"
    } else if actual.trim_ascii_end().eq_ignore_ascii_case(expected.trim_ascii_end()) {
        ", and only case differs, which ignore-case = true accepts"
    } else {
        ""
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The part of a line around `column`, in quotes and with escapes, so that white space shows.
fn show(line: Option<&[u8]>, column: usize) -> String {
    let Some(line) = line else { return "the end of the output".to_owned() };
    let start = column.saturating_sub(SHOWN_BYTES / 2);
    let end = line.len().min(start + SHOWN_BYTES);
    let before = if start > 0 { "..." } else { "" };
    let after = if end < line.len() { "..." } else { "" };
    format!("{before}{:?}{after}", String::from_utf8_lossy(&line[start..end]))
}

/// Whether a checker might accept this output. None would where the output is empty, stops short,
/// goes on or differs only in spacing or case, nor where either is a lone number, a yes or a no.
pub fn may_be_another_answer(actual: &[u8], expected: &[u8]) -> bool {
    let actual = String::from_utf8_lossy(actual).to_lowercase();
    let expected = String::from_utf8_lossy(expected).to_lowercase();
    let mut word_pairs = actual.split_whitespace().zip(expected.split_whitespace());
    let has_another_word = word_pairs.any(|(got, wanted)| got != wanted);
    has_another_word && !allows_no_other(&actual) && !allows_no_other(&expected)
}

fn allows_no_other(answer: &str) -> bool {
    let answer = answer.trim();
    answer.parse::<f64>().is_ok() || ["yes", "no", "true", "false", "impossible"].contains(&answer)
}
