//! Compares an output with the expected one, line by line.

use crate::problem::rules::{Form, Rules};

const SHOWN_BYTES: usize = 60;
/// What testlib adds to a tolerance, so that an error of just that much passes despite rounding.
const SLACK: f64 = 1e-15;

/// The first line that differs, from 0, and a description of it.
pub fn first(actual: &[u8], expected: &[u8], rules: &Rules) -> Option<(usize, String)> {
    let expected = expected.strip_prefix("\u{feff}".as_bytes()).unwrap_or(expected);
    let closed = (rules.form == Form::LeetCode).then(|| [actual, expected].map(close_up_lists));
    let (actual, expected) = closed.as_ref().map_or((actual, expected), |[a, b]| (a, b));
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

// LeetCode compares values, and its statements lay a list out with any spaces and line breaks.
fn close_up_lists(text: &[u8]) -> Vec<u8> {
    let (mut closed, mut in_string, mut is_escaped) = (Vec::new(), false, false);
    for &byte in text {
        if !in_string && matches!(byte, b',' | b']') {
            closed.truncate(closed.trim_ascii_end().len());
        }
        if in_string || !byte.is_ascii_whitespace() || !matches!(closed.last(), Some(b',' | b'[')) {
            closed.push(byte);
        }
        in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
    }
    closed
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
    // The brackets and commas are those of LeetCode's lists.
    let separators = [' ', '\t', ',', '[', ']'];
    let mut pairs = got.split(separators).zip(wanted.split(separators));
    got.matches(separators).eq(wanted.matches(separators))
        && pairs.all(|(got, wanted)| {
            same(got.as_bytes(), wanted.as_bytes()) || is_close(got, wanted, tolerance)
        })
}

fn is_close(got: &str, wanted: &str, tolerance: f64) -> bool {
    // Two integers are a count or an index, which no judge lets be nearly right.
    let is_integer = |word: &str| word.trim_start_matches('-').bytes().all(|b| b.is_ascii_digit());
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    let error = tolerance + SLACK;
    let within = |(got, wanted): (f64, f64)| {
        let [low, high] = [1.0 - error, 1.0 + error].map(|factor| factor * wanted.abs());
        (got - wanted).abs() <= error || (low..=high).contains(&(got * wanted.signum()))
    };
    !(is_integer(got) && is_integer(wanted)) && number(got).zip(number(wanted)).is_some_and(within)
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

#[cfg(test)]
mod tests {
    fn first(actual: &str, expected: &str, tolerance: Option<f64>) -> Option<String> {
        let rules = super::Rules { float_tolerance: tolerance, ..Default::default() };
        super::first(actual.as_bytes(), expected.as_bytes(), &rules).map(|found| found.1)
    }

    #[test]
    fn line_ends_make_no_difference() {
        for saved in ["1 2\r\n3\r\n", "1 2 \t\n3", "1 2\n3\n\n\n"] {
            assert_eq!(first(saved, "1 2\n3\n", None), None);
            assert_eq!(first("1 2\n3\n", &format!("\u{feff}{saved}"), None), None);
        }
    }

    #[test]
    fn other_white_space_is_wrong_and_named() {
        for actual in ["1\n2\n", "\n1 2\n", " 1 2\n", "1  2\n", "1\t2\n"] {
            for tolerance in [None, Some(0.1)] {
                let message = first(actual, "1 2\n", tolerance).unwrap();
                assert!(message.contains("only white space"), "{message}");
            }
        }
        assert!(first("1\t2", "1 2", None).unwrap().contains(r#"got "1\t2""#));
        assert!(!first("12", "1 2", None).unwrap().contains("white space"));
    }

    #[test]
    fn missing_and_extra_lines_are_wrong() {
        assert!(first("", "1", None).unwrap().contains("got the end of the output"));
        assert!(first("1\n2", "1", None).unwrap().contains("expected the end of the output"));
    }

    #[test]
    fn a_long_line_is_cut_around_the_difference() {
        let side = "é".repeat(5000);
        let message =
            first(&format!("{side}a{side}\nx"), &format!("{side}b{side}\ny"), None).unwrap();
        assert!(message.len() < 250 && message.contains("éaé") && message.contains("ébé"));
    }

    #[test]
    fn tolerance_is_absolute_or_relative_and_only_for_floats() {
        let accepts = |actual, expected| first(actual, expected, Some(1e-6)).is_none();
        assert!(accepts("0.0000001 x", "0 x") && accepts("[1000000.5,2]", "[1000000.0,2.0]"));
        assert!(!accepts("0.00001", "0") && !accepts("NaN", "1.0") && !accepts("1.0", "inf"));
        assert!(!accepts("1000000001", "1000000000") && !accepts("1.0 2", "1.0"));
        assert!(first("1.0", "1.00", None).is_some());
    }

    #[test]
    fn an_error_of_just_the_tolerance_passes() {
        let accepts = |actual: &str, expected: &str| first(actual, expected, Some(1e-6)).is_none();
        for millionths in (0..999_998).step_by(333) {
            let [low, next, far] = [0, 1, 2].map(|more| format!("0.{:06}", millionths + more));
            assert!(accepts(&low, &next) && accepts(&next, &low) && !accepts(&far, &low), "{low}");
        }
        assert!(accepts("-300.0003", "-300") && !accepts("-300.00031", "-300"));
        assert!(!accepts("300.0", "-300"));
    }
}
