//! Guesses where an output ends and the page's prose begins.

use super::headings::{is_button, Heading};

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
    let is_like_earlier = |at: usize| lines[..at].iter().any(|line| are_alike(line, lines[at]));
    let start = (1..lines.len()).find(|&at| is_prose(lines[at]) && !is_like_earlier(at))?;
    // A copy breaks a sentence at each formula, and leaves the space or the comma at the break.
    let runs_on = |line: &str, next: &str| {
        line.ends_with(',')
            || next.starts_with(' ')
            || (line.ends_with(' ') && line.contains(char::is_lowercase))
    };
    let fragments = (1..start).rev().take_while(|&at| {
        let is_formula = at > 1 && runs_on(lines[at - 1], "");
        runs_on(lines[at], lines[at + 1]) || is_formula
    });
    Some(start - fragments.count())
}

// As `Case 1: 5` and `Case 2: there is none` are, or `Alice wins it.` and `Bob wins it.`
fn are_alike(line: &str, other: &str) -> bool {
    let [words, others] = [line, other].map(|line| Vec::from_iter(line.split_whitespace()));
    let starts_alike = words.first() == others.first() && line.starts_with(char::is_alphabetic);
    words.len() > 1
        && (starts_alike || (words.len() == others.len() && words.last() == others.last()))
}

#[derive(PartialEq)]
pub enum Reading {
    Heading,
    LikelyHeading,
    LikelyData,
}

/// What `lines[0]`, such as `Note` or `source`, is after these lines of an output.
pub fn remark(heading: Heading, output: &[&str], lines: &[&str]) -> Reading {
    let Some(style) = heading.style else { return Reading::Heading };
    let next = lines[1..].iter().find(|line| !line.trim().is_empty()).unwrap_or(&"");
    let is_name =
        |line: &&str| line.chars().all(char::is_alphabetic) && line.contains(char::is_lowercase);
    let is_in_a_list = output.last().is_none_or(is_name)
        && lines.get(1).is_none_or(|line| !line.is_empty())
        && !output.iter().take(1).any(|line| is_button(line));
    if style.is_lower_case {
        Reading::LikelyData
    } else if heading.is_never_data
        || is_sentence(if heading.rest.is_empty() { next } else { heading.rest })
    {
        Reading::Heading
    } else if is_in_a_list || !heading.rest.is_empty() {
        Reading::LikelyData
    } else {
        Reading::LikelyHeading
    }
}
