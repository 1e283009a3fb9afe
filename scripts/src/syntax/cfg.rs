//! Works out the condition of a `#[cfg]`, as far as the values of its names are known.

use super::lexer::Token;
use super::tokens::{list_parts, text};

/// The pattern of tokens that a condition follows.
pub const OPENING: &str = "# [ cfg (";
const OPENING_LENGTH: usize = 4;

/// Gives the value of a name such as `test` or `unix`, or `None` if that is not known.
pub type Values<'a> = &'a dyn Fn(&str) -> Option<bool>;

/// Whether the condition of the `#[cfg]` that starts at `attribute` is surely false.
pub fn is_false(tokens: &[Token], attribute: usize, values: Values) -> bool {
    value(tokens, attribute + OPENING_LENGTH, values) == Some(false)
}

/// The value of the condition at `at`, or `None` if it may be either.
fn value(tokens: &[Token], at: usize, values: Values) -> Option<bool> {
    match text(tokens, at) {
        "not" => value(tokens, at + 2, values).map(|inner| !inner),
        "all" => value_of_list(tokens, at + 1, false, values),
        "any" => value_of_list(tokens, at + 1, true, values),
        name => values(name),
    }
}

/// One part with the `deciding` value gives that value to the whole list.
fn value_of_list(tokens: &[Token], open: usize, deciding: bool, values: Values) -> Option<bool> {
    let parts: Vec<_> = list_parts(tokens, open).map(|at| value(tokens, at, values)).collect();
    if parts.contains(&Some(deciding)) {
        Some(deciding)
    } else if parts.contains(&None) {
        None
    } else {
        Some(!deciding)
    }
}
