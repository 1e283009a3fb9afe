//! Guesses where an output ends and the page's prose begins.

use super::headings::Heading;
use super::layout::{is_blank, is_button};

/// Words that are common in sentences, and rare in answers.
const SMALL_WORDS: &str =
    "after and are as be because by can each for from has have here if in is it \
    let note of on print since so that the there this to we when which with you";

/// Whether the line reads as English prose, or has letters beyond ASCII, as other languages do.
pub fn is_sentence(line: &str) -> bool {
    let is_punctuated =
        line.trim_end().ends_with(['.', ':', ',']) && line.contains(char::is_lowercase);
    let has_small_word = line.split([' ', ',']).any(is_small_word);
    let is_english = line.contains(' ') && (is_punctuated || has_small_word);
    is_english || line.contains(|letter: char| !letter.is_ascii() && letter.is_alphabetic())
}

fn is_small_word(word: &str) -> bool {
    SMALL_WORDS.split(' ').any(|small| small.eq_ignore_ascii_case(word))
}

/// The line of an output at which an explanation seems to start. The very first line is never
/// that, as an answer may well be a sentence.
pub fn explanation(lines: &[&str]) -> Option<usize> {
    let mut start = (1..lines.len()).find(|&at| is_new_prose(lines, at))?;
    // A copy breaks a sentence at each formula, so the sentence may have begun some lines earlier.
    while start > 1 && runs_on(lines, start - 1) {
        start -= 1;
    }
    Some(start)
}

/// Whether the line reads as prose, and is unlike the lines before it.
fn is_new_prose(lines: &[&str], at: usize) -> bool {
    let line = lines[at];
    let is_equation = line.contains('=') && !lines[0].contains('=');
    (is_sentence(line) || is_equation)
        && !lines[..at].iter().any(|earlier| are_alike(earlier, line))
}

/// As `Case 1: 5` and `Case 2: there is none` are, or `Alice wins it.` and `Bob wins it.`
fn are_alike(line: &str, other: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    let other_words: Vec<&str> = other.split_whitespace().collect();
    let start_alike = words.first() == other_words.first() && line.starts_with(char::is_alphabetic);
    let end_alike = words.len() == other_words.len() && words.last() == other_words.last();
    words.len() > 1 && (start_alike || end_alike)
}

/// Whether the line is an earlier part of the next line's sentence. Where a copy puts a formula on
/// a line of its own, the lines around it keep the space or the comma that stood beside it.
fn runs_on(lines: &[&str], at: usize) -> bool {
    let is_formula = at > 1 && ends_mid_sentence(lines[at - 1]);
    is_formula || ends_mid_sentence(lines[at]) || lines[at + 1].starts_with(' ')
}

fn ends_mid_sentence(line: &str) -> bool {
    line.ends_with(',') || (line.ends_with(' ') && line.contains(char::is_lowercase))
}

/// What a line such as `Note` or `source` is, where it follows an output.
pub enum Reading {
    Heading,
    LikelyHeading,
    LikelyData,
}

/// `output` holds the output's lines before the `heading`, and `later` all lines after it.
pub fn read_remark(heading: Heading, output: &[&str], later: &[&str]) -> Reading {
    if !heading.is_plain_word() {
        return Reading::Heading;
    }
    if heading.is_lower_case() {
        return Reading::LikelyData;
    }
    let next_line = later.iter().find(|line| !is_blank(line)).unwrap_or(&"");
    let next_text = if heading.rest.is_empty() { next_line } else { heading.rest };
    if heading.is_never_data || is_sentence(next_text) {
        Reading::Heading
    } else if !heading.rest.is_empty() || is_in_a_list_of_names(output, later) {
        Reading::LikelyData
    } else {
        Reading::LikelyHeading
    }
}

/// Whether a word such as `Source` seems to be one more name in an answer that lists names: a name
/// or nothing stands before it, no empty line follows it, and the output has no button.
fn is_in_a_list_of_names(output: &[&str], later: &[&str]) -> bool {
    let is_name =
        |line: &&str| line.chars().all(char::is_alphabetic) && line.contains(char::is_lowercase);
    output.last().is_none_or(is_name)
        && later.first().is_none_or(|line| !line.is_empty())
        && !output.first().is_some_and(|line| is_button(line))
}
