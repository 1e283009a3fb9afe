//! Finds the samples in text that was copied from a judge's page.

use super::guess::Guess;
use super::layout::{after_button, before_fence, fenced, gap, is_blank, without_gap};
use super::prose;
use super::sections::{self, Sections};
use crate::basics::Result;

/// The texts of one case. A page may give no output.
pub struct Sample {
    pub input: String,
    pub output: Option<String>,
}

/// All that was found in a pasted text.
pub struct Paste {
    pub samples: Vec<Sample>,
    /// How each line was read that might have been something else.
    pub guesses: Vec<Guess>,
}

pub fn read(text: &str) -> Result<Paste> {
    let text = with_plain_spaces(text);
    let lines: Vec<&str> = text.lines().collect();
    let mut guesses = Vec::new();
    let mut samples = Vec::new();
    for sections in sections::split(&lines, &mut guesses)? {
        samples.push(sample(&sections, &mut guesses));
    }
    Ok(Paste { samples, guesses })
}

/// An input or an output that was pasted by itself.
pub fn tidy(text: &str) -> String {
    let text = with_plain_spaces(text);
    let lines: Vec<&str> = text.lines().collect();
    joined(without_gap(&lines))
}

/// The text with plain line ends and plain spaces. A blank line keeps its no-break space, which
/// marks it as data.
fn with_plain_spaces(text: &str) -> String {
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n");
    let lines: Vec<String> = text
        .split(['\n', '\r'])
        .map(|line| if is_blank(line) { line.to_owned() } else { line.replace('\u{a0}', " ") })
        .collect();
    lines.join("\n")
}

/// The texts of a sample, without the buttons, the fences and the prose in its sections.
fn sample(sections: &Sections, guesses: &mut Vec<Guess>) -> Sample {
    let Some(whole_output) = sections.output.as_deref() else {
        return Sample { input: input_text(&sections.input), output: None };
    };
    let (input, output) = after_buttons(&sections.input, whole_output, sections.input_has_heading);
    if let Some(answer) = fenced(output) {
        return Sample { input: input_text(input), output: Some(joined(answer)) };
    }

    // A page leaves the same gap under both headings, so a wider one may be part of the answer.
    // Buttons show that a browser made the copy, and a browser adds no blank line of its own.
    let has_buttons = sections.output_heading_has_button || output.len() < whole_output.len();
    let has_wider_gap =
        sections.input_has_heading && gap(input) < gap(output) && gap(output) < output.len();
    let start = if has_wider_gap && has_buttons { gap(input) } else { gap(output) };
    let answer = joined(without_prose(&output[start..], sections.is_explained, guesses));
    if has_wider_gap && !answer.is_empty() {
        let first_line = output[gap(output)].to_owned();
        if has_buttons {
            guesses.push(Guess::KeptBlankLineBefore(first_line));
        } else {
            guesses.push(Guess::LeftOutBlankLineBefore(first_line));
        }
    }
    Sample { input: input_text(input), output: Some(answer) }
}

/// The input and the output without the buttons at their starts. A button stands under both
/// headings, which tells it from an answer that says Copy.
fn after_buttons<'a>(
    mut input: &'a [&'a str],
    mut output: &'a [&'a str],
    input_has_heading: bool,
) -> (&'a [&'a str], &'a [&'a str]) {
    while let Some(rest_of_output) = after_button(output) {
        if let Some(rest_of_input) = after_button(input) {
            input = rest_of_input;
        } else if input_has_heading {
            break;
        }
        output = rest_of_output;
    }
    (input, output)
}

fn input_text(lines: &[&str]) -> String {
    joined(fenced(lines).unwrap_or(without_gap(lines)))
}

/// The lines of an output that are its answer. Prose goes only where the output `is_explained`.
fn without_prose<'a>(
    lines: &'a [&'a str],
    is_explained: bool,
    guesses: &mut Vec<Guess>,
) -> &'a [&'a str] {
    // A fence here closes one that opened above the headings.
    let lines = before_fence(lines);
    if let Some(&first) = lines.first()
        && is_explained
        && prose::is_sentence(first)
    {
        guesses.push(Guess::KeptAsData(first.to_owned()));
    }
    let Some(start) = prose::explanation(lines) else { return lines };
    if is_explained {
        guesses.push(Guess::LeftOutAsExplanation(lines[start].to_owned()));
        &lines[..start]
    } else {
        guesses.push(Guess::KeptAsData(lines[start].to_owned()));
        lines
    }
}

/// The lines as a file's text, with no white space at its end but one line break.
fn joined(lines: &[&str]) -> String {
    let mut text = String::new();
    for line in lines {
        if !is_blank(line) {
            text += line;
        }
        text.push('\n');
    }
    text.truncate(text.trim_end().len());
    if !text.is_empty() {
        text.push('\n');
    }
    text
}
