//! Puts two outputs into the same order, for the rule `any-order`.

use super::lines::{agree, lines, SEPARATORS};
use super::{lists, pairing};
use crate::problem::rules::Rules;

/// Both outputs with their parts sorted: their outer items if both are lists, or else their lines.
pub fn sorted_alike(actual: &[u8], expected: &[u8], rules: &Rules) -> (Vec<u8>, Vec<u8>) {
    if let Some(mut got) = lists::outer_items(actual)
        && let Some(mut wanted) = lists::outer_items(expected)
    {
        sort_alike(&mut got, &mut wanted, rules);
        return (as_list(&got), as_list(&wanted));
    }
    let mut got: Vec<&[u8]> = lines(actual).collect();
    let mut wanted: Vec<&[u8]> = lines(expected).collect();
    sort_alike(&mut got, &mut wanted, rules);
    (got.join(&b'\n'), wanted.join(&b'\n'))
}

fn as_list(items: &[&[u8]]) -> Vec<u8> {
    [b"[", items.join(&b',').as_slice(), b"]"].concat()
}

/// Orders both lists so that parts which agree under the rules come to stand at the same place.
fn sort_alike<'a>(got: &mut [&'a [u8]], wanted: &mut [&'a [u8]], rules: &Rules) {
    let has_tolerance = rules.float_tolerance.is_some();
    let key = |&part: &&'a [u8]| {
        let values = if has_tolerance { values(part) } else { Vec::new() };
        (values, part.to_ascii_lowercase(), part)
    };
    got.sort_by_cached_key(key);
    wanted.sort_by_cached_key(key);
    // Lone numbers are best paired in sorted order, but rows of close ones need not sort alike.
    let is_row = |part: &&[u8]| part.iter().any(|&byte| SEPARATORS.contains(&char::from(byte)));
    if has_tolerance && wanted.iter().any(is_row) {
        pairing::reorder(got, wanted, |got, wanted| agree(got, wanted, rules));
    }
}

/// A word, in a form that sorts as its value does.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Value {
    Number(i64),
    Text(String),
}

fn values(part: &[u8]) -> Vec<Value> {
    let value = |word: &str| match word.parse::<f64>() {
        // A float has no `Ord`. The bits of its size sort as that size does, and get its sign.
        Ok(number) => Value::Number(number.abs().to_bits() as i64 * number.signum() as i64),
        Err(_) => Value::Text(word.to_lowercase()),
    };
    String::from_utf8_lossy(part).split(SEPARATORS).map(value).collect()
}
