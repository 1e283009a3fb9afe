//! Compares an output with the expected one, line by line.

use super::pairing;
use crate::problem::rules::Rules;

const SHOWN_BYTES: usize = 60;
/// What testlib adds to a tolerance, so that an error of just that much passes despite rounding.
const SLACK: f64 = 1e-15;
/// The brackets and commas are those of LeetCode's lists.
const SEPARATORS: [char; 5] = [' ', '\t', ',', '[', ']'];

/// The first line that differs, from 0, and a description of it.
pub fn first(actual: &[u8], expected: &[u8], rules: &Rules) -> Option<(usize, String)> {
    let expected = expected.strip_prefix("\u{feff}".as_bytes()).unwrap_or(expected);
    let closed = rules.leetcode.then(|| [actual, expected].map(close_up_lists));
    let (actual, expected) = closed.as_ref().map_or((actual, expected), |[a, b]| (a, b));
    if !rules.any_order {
        return in_order(actual, expected, rules);
    }
    let [actual, expected] = sorted_alike(actual, expected, rules);
    in_order(&actual, &expected, rules).map(|found| (0, format!("once sorted, {}", found.1)))
}

/// Not an output that is empty, stops short or goes on, nor one that differs only in spacing or case,
/// nor where either is a lone number, or a yes or a no.
pub fn may_be_another_answer(actual: &[u8], expected: &[u8]) -> bool {
    let texts = [actual, expected].map(|text| String::from_utf8_lossy(text).to_lowercase());
    let is_unique = |text: &str| {
        text.parse::<f64>().is_ok() || ["yes", "no", "true", "false", "impossible"].contains(&text)
    };
    let mut pairs = texts[0].split_whitespace().zip(texts[1].split_whitespace());
    pairs.any(|(got, wanted)| got != wanted) && !texts.iter().any(|text| is_unique(text.trim()))
}

fn in_order(actual: &[u8], expected: &[u8], rules: &Rules) -> Option<(usize, String)> {
    let (mut got_lines, mut wanted_lines) = (lines(actual), lines(expected));
    let (number, got, wanted) = (1..usize::MAX)
        .map(|number| (number, got_lines.next(), wanted_lines.next()))
        .take_while(|(_, got, wanted)| got.is_some() || wanted.is_some())
        .find(|&(_, got, wanted)| got.zip(wanted).is_none_or(|(a, b)| !agree(a, b, rules)))?;
    let (got_bytes, wanted_bytes) = (got.unwrap_or_default(), wanted.unwrap_or_default());
    let column = got_bytes.iter().zip(wanted_bytes).take_while(|(a, b)| a == b).count();
    let only_spacing = words(actual).eq(words(expected));
    let cause = if only_spacing {
        ", and only white space differs"
    } else if actual.trim_ascii_end().eq_ignore_ascii_case(expected.trim_ascii_end()) {
        ", and only case differs, which ignore-case = true accepts"
    } else {
        ""
    };
    let [wanted, got] = [wanted, got].map(|line| show(line, column));
    let place = format!("line {number}, column {}", column + 1);
    Some((number - 1, format!("{place}{cause}\nexpected {wanted}\n     got {got}")))
}

// Both outputs with their lists' outer items, or else their lines, in one order.
fn sorted_alike(actual: &[u8], expected: &[u8], rules: &Rules) -> [Vec<u8>; 2] {
    let lists = outer_items(actual).zip(outer_items(expected));
    let [open, between, close] = if lists.is_some() { ["[", ",", "]"] } else { ["", "\n", ""] };
    let mut parts =
        lists.map_or_else(|| [actual, expected].map(|it| lines(it).collect()), Into::into);
    for parts in &mut parts {
        parts.sort_by_cached_key(|&part| (numbers(part, rules), part.to_ascii_lowercase(), part));
    }
    // Lone numbers are best paired in sorted order, but rows of close ones need not sort alike.
    let [got, wanted] = &mut parts;
    let is_row = |part: &&[u8]| part.iter().any(|&byte| SEPARATORS.contains(&byte.into()));
    if rules.float_tolerance.is_some() && wanted.iter().any(is_row) {
        pairing::reorder(got, wanted, |got, wanted| agree(got, wanted, rules));
    }
    parts.map(|parts| [open.into(), parts.join(between.as_bytes()), close.into()].concat())
}

// Under a tolerance, its words as keys that sort as their values do.
fn numbers(part: &[u8], rules: &Rules) -> Vec<std::result::Result<i64, String>> {
    let text = String::from_utf8_lossy(if rules.float_tolerance.is_some() { part } else { b"" });
    let key = |number: f64| number.abs().to_bits() as i64 * number.signum() as i64;
    text.split(SEPARATORS).map(|word| word.parse().map(key).or(Err(word.to_lowercase()))).collect()
}

// `None` unless the text is one list.
fn outer_items(text: &[u8]) -> Option<Vec<&[u8]>> {
    let inside = text.trim_ascii_end().strip_prefix(b"[")?.strip_suffix(b"]")?;
    let (mut strings, mut depth, mut is_one_list) = (Strings::default(), 0, true);
    let items = inside.split(|&byte| {
        let is_bare = !strings.hold(byte);
        depth += i32::from(is_bare && b"[{(".contains(&byte));
        depth -= i32::from(is_bare && b"]})".contains(&byte));
        is_one_list &= depth >= 0;
        is_bare && byte == b',' && depth == 0
    });
    let items = items.map(<[u8]>::trim_ascii).collect();
    is_one_list.then_some(items)
}

// LeetCode compares values, and its statements lay a list out with any spaces and line breaks.
fn close_up_lists(text: &[u8]) -> Vec<u8> {
    let (mut closed, mut strings) = (Vec::new(), Strings::default());
    for &byte in text {
        let in_string = strings.hold(byte);
        if !in_string && matches!(byte, b',' | b']') {
            closed.truncate(closed.trim_ascii_end().len());
        }
        if in_string || !byte.is_ascii_whitespace() || !matches!(closed.last(), Some(b',' | b'[')) {
            closed.push(byte);
        }
    }
    closed
}

/// Follows JSON's strings through a text.
#[derive(Default)]
struct Strings {
    is_open: bool,
    is_escaped: bool,
}

impl Strings {
    fn hold(&mut self, next: u8) -> bool {
        self.is_open ^= next == b'"' && !self.is_escaped;
        self.is_escaped = next == b'\\' && !self.is_escaped;
        self.is_open
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn agree(got: &[u8], wanted: &[u8], rules: &Rules) -> bool {
    let same = |a: &[u8], b: &[u8]| a == b || (rules.ignore_case && a.eq_ignore_ascii_case(b));
    let (Some(tolerance), Ok(got), Ok(wanted)) =
        (rules.float_tolerance, str::from_utf8(got), str::from_utf8(wanted))
    else {
        return same(got, wanted);
    };
    let mut pairs = got.split(SEPARATORS).zip(wanted.split(SEPARATORS));
    got.matches(SEPARATORS).eq(wanted.matches(SEPARATORS))
        && pairs.all(|(got, wanted)| {
            same(got.as_bytes(), wanted.as_bytes()) || is_close(got, wanted, tolerance)
        })
}

fn is_close(got: &str, wanted: &str, tolerance: f64) -> bool {
    // testlib lets two integers be nearly right, but they may be a count or an index that the
    // judge's own checker holds exact. To refuse them can't make a pass false.
    let is_integer = |word: &str| word.trim_start_matches('-').bytes().all(|b| b.is_ascii_digit());
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    let error = tolerance + SLACK;
    let within = |(got, wanted): (f64, f64)| {
        let [low, high] = [1.0 - error, 1.0 + error].map(|factor| factor * wanted.abs());
        (got - wanted).abs() <= error || (low..=high).contains(&(got * wanted.signum()))
    };
    let must_be_equal = is_integer(got) && is_integer(wanted);
    let numbers = number(got).zip(number(wanted));
    // Rust prints an empty sum of floats as `-0`.
    numbers.is_some_and(|pair| if must_be_equal { pair == (0.0, 0.0) } else { within(pair) })
}

// In quotes and with escapes, so that white space shows.
fn show(line: Option<&[u8]>, column: usize) -> String {
    let Some(line) = line else { return "the end of the output".to_owned() };
    let start = column.saturating_sub(SHOWN_BYTES / 2);
    let end = line.len().min(start + SHOWN_BYTES);
    let dots = |is_cut| if is_cut { "..." } else { "" };
    let shown = String::from_utf8_lossy(&line[start..end]);
    format!("{}{shown:?}{}", dots(start > 0), dots(end < line.len()))
}
