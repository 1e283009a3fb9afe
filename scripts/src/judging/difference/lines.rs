//! When two lines count as the same.

use crate::problem::rules::Rules;

/// What testlib adds to a tolerance, so that an error of just that much passes despite rounding.
const SLACK: f64 = 1e-15;
/// What stands between numbers. The brackets and commas are those of LeetCode's lists.
pub const SEPARATORS: [char; 5] = [' ', '\t', ',', '[', ']'];

/// The lines of an output, without the white space at their ends and without the last blank ones.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// Whether two lines count as the same. With a tolerance, their numbers need only be close.
pub fn agree(got: &[u8], wanted: &[u8], rules: &Rules) -> bool {
    if let Some(tolerance) = rules.float_tolerance
        && let Ok(got) = str::from_utf8(got)
        && let Ok(wanted) = str::from_utf8(wanted)
    {
        let has_same_layout = got.matches(SEPARATORS).eq(wanted.matches(SEPARATORS));
        let mut word_pairs = got.split(SEPARATORS).zip(wanted.split(SEPARATORS));
        return has_same_layout
            && word_pairs.all(|(got, wanted)| {
                is_same(got.as_bytes(), wanted.as_bytes(), rules)
                    || is_close(got, wanted, tolerance)
            });
    }
    is_same(got, wanted, rules)
}

fn is_same(got: &[u8], wanted: &[u8], rules: &Rules) -> bool {
    got == wanted || (rules.ignore_case && got.eq_ignore_ascii_case(wanted))
}

/// Whether two words that differ are numbers within the absolute or relative `tolerance`.
fn is_close(got_word: &str, wanted_word: &str, tolerance: f64) -> bool {
    let (Some(got), Some(wanted)) = (finite_number(got_word), finite_number(wanted_word)) else {
        return false;
    };
    // testlib lets two integers be nearly right, but they may be a count or an index that the
    // judge's own checker holds exact. To refuse them can't make a pass false.
    if is_integer(got_word) && is_integer(wanted_word) {
        // Rust prints an empty sum of floats as `-0`.
        return got == 0.0 && wanted == 0.0;
    }
    let error = tolerance + SLACK;
    let relative_range = (1.0 - error) * wanted.abs()..=(1.0 + error) * wanted.abs();
    (got - wanted).abs() <= error || relative_range.contains(&(got * wanted.signum()))
}

fn finite_number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_integer(word: &str) -> bool {
    word.trim_start_matches(['-', '+']).bytes().all(|byte| byte.is_ascii_digit())
}
