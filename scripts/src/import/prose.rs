//! Guesses where an output ends and the page's prose begins.

use super::headings::Heading;

/// They fill sentences, and are rare in answers.
const SMALL_WORDS: &str =
    "after and are as be because by can each for from has have here if in is it \
    let note of on print since so that the there this to we when which with you";

pub fn is_sentence(line: &str) -> bool {
    let is_small =
        |word: &str| SMALL_WORDS.split(' ').any(|small| small.eq_ignore_ascii_case(word));
    let is_punctuated =
        line.trim_end().ends_with(['.', ':', ',']) && line.contains(char::is_lowercase);
    (line.contains(' ') && (is_punctuated || line.split([' ', ',']).any(is_small)))
        || line.contains(|letter: char| !letter.is_ascii() && letter.is_alphabetic())
}

/// The first line of an output that reads as prose and is unlike those before it. The very first
/// line is never that, as an answer may well be a sentence.
pub fn explanation(lines: &[&str]) -> Option<usize> {
    let is_prose =
        |line: &str| is_sentence(line) || (line.contains('=') && !lines[0].contains('='));
    let is_like_earlier =
        |at: usize| lines[..at].iter().any(|line| is_prose(line) && are_alike(line, lines[at]));
    (1..lines.len()).find(|&at| is_prose(lines[at]) && !is_like_earlier(at))
}

// As `Case 1: it is odd.` and `Case 2: no.` are, or `Alice wins it.` and `Bob wins it.`
fn are_alike(line: &str, other: &str) -> bool {
    let [words, others] = [line, other].map(|line| Vec::from_iter(line.split_whitespace()));
    words.first() == others.first()
        || (words.len() == others.len() && words.last() == others.last())
}

#[derive(PartialEq)]
pub enum Reading {
    Heading,
    LikelyHeading,
    LikelyData,
}

/// What a line such as `Note` or `source` is, within an output.
pub fn remark(
    line: &str,
    heading: Heading,
    before: &[&str],
    next: Option<(&str, bool)>,
) -> Reading {
    let Some(style) = heading.style else { return Reading::Heading };
    let is_one_word = |line: &str| line.trim().chars().all(char::is_alphanumeric);
    let is_name = |line: &&str| is_one_word(line) && line.contains(char::is_lowercase);
    match next {
        _ if style.is_lower_case => Reading::LikelyData,
        _ if ["Expl", "Cons", "SCOR"].iter().any(|start| line.trim().starts_with(start)) => {
            Reading::Heading
        }
        _ if is_sentence(heading.rest) => Reading::Heading,
        _ if !heading.rest.is_empty() => Reading::LikelyData,
        Some((next, is_heading)) if is_heading && heading.opens_samples || is_sentence(next) => {
            Reading::Heading
        }
        Some((next, false)) if is_one_word(next) => Reading::LikelyData,
        Some((_, false)) => Reading::LikelyHeading,
        _ if before.iter().rfind(|line| !line.is_empty()).is_none_or(is_name) => {
            Reading::LikelyData
        }
        _ => Reading::LikelyHeading,
    }
}
