//! Splits text copied from a judge's page into samples, at its headings.

use super::headings::{self, has_button, is_button, is_fence, Heading, Kind};
use super::prose::{self, is_sentence, Reading};
use crate::basics::Result;

const FENCE: &str = "If it is data, put its part between two lines of ```";

pub struct Sample {
    pub input: String,
    pub output: Option<String>,
}

/// The lines under a sample's two headings.
#[derive(Default)]
struct Parts<'a> {
    has_heading: bool,
    input: Vec<&'a str>,
    output: Option<Vec<&'a str>>,
    is_explained: bool,
    has_buttons: bool,
}

/// `guesses` gets how each line was read that might have been something else.
pub fn read(text: &str, guesses: &mut Vec<String>) -> Result<Vec<Sample>> {
    let text = with_plain_spaces(text);
    let lines: Vec<_> = text.lines().collect();
    let headings = headings::candidates(&lines);
    let start = end_of_statement(&headings);
    let parts = split(&lines[start..], &headings[start..], guesses)?;
    Ok(parts.into_iter().map(|parts| sample(parts, guesses)).collect())
}

// A line of nothing but a no-break space keeps it: see `without_gap`.
fn with_plain_spaces(text: &str) -> String {
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n");
    let plain =
        |line: &str| line.replace('\u{a0}', if line.trim().is_empty() { "\u{a0}" } else { " " });
    text.split(['\n', '\r']).map(plain).collect::<Vec<_>>().join("\n")
}

// Before its samples, a whole page describes the formats under the headings Input and Output.
fn end_of_statement(headings: &[Option<Heading>]) -> usize {
    let opens = |&at: &usize| {
        let mut onward = headings[at..].iter().flatten().filter(|next| next.kind != Kind::Example);
        headings[at].is_some_and(|it| {
            it.opens_samples && !it.style.is_some_and(|style| style.is_lower_case)
        }) && onward.next().is_some_and(|next| next.kind == Kind::Input)
    };
    // A paste that begins within the first example meets `Example 2` first.
    let is_first = |&at: &usize| headings[at].is_some_and(|heading| heading.number <= Some(1));
    (0..headings.len()).find(opens).filter(is_first).unwrap_or(0)
}

fn split<'a>(
    lines: &[&'a str],
    headings: &[Option<Heading<'a>>],
    guesses: &mut Vec<String>,
) -> Result<Vec<Parts<'a>>> {
    let (odd, mut headings) = (headings::odd_ones(headings), headings.to_vec());
    odd.iter().for_each(|&at| headings[at] = None);
    // Text before any heading is an input, if the first heading is that of its output.
    let first = headings.iter().flatten().find(|heading| heading.opens_data());
    let mut is_data = first.is_none_or(|heading| heading.kind == Kind::Output);
    let mut samples = Vec::from_iter(is_data.then(Parts::default));
    for (at, mut line) in lines.iter().copied().enumerate() {
        let awaits_output = samples.last().is_some_and(|sample| sample.output.is_none());
        match (headings[at], samples.last_mut()) {
            (Some(heading), last) if heading.opens_data() => {
                if awaits_output != (heading.kind == Kind::Output) {
                    Err(format!(
                        "inputs and outputs must alternate, but {line:?} is out of turn. {FENCE}"
                    ))?;
                } else if let Some(sample) = last.filter(|_| awaits_output) {
                    (sample.output, sample.is_explained) = (Some(Vec::new()), heading.is_explained);
                    sample.has_buttons = has_button(line);
                } else {
                    samples.push(Parts { has_heading: true, ..Parts::default() });
                }
                (is_data, line) = (true, heading.rest);
                if line.is_empty() {
                    continue;
                }
            }
            (Some(heading), Some(Parts { output: Some(output), .. })) if is_data => {
                let reading = prose::remark(heading, output, &lines[at..]);
                is_data = reading == Reading::LikelyData;
                guesses.extend(is_data.then(|| kept_as_data(line)));
                guesses.extend(
                    (reading == Reading::LikelyHeading).then(|| left_out(line, "a heading")),
                );
            }
            // USACO explains the input before it gives the output.
            (Some(heading), _)
                if heading.is_never_data && heading.style.is_none() && line.is_ascii() =>
            {
                is_data = false
            }
            _ => {}
        }
        if let Some(sample) = samples.last_mut().filter(|_| is_data) {
            sample.output.as_mut().unwrap_or(&mut sample.input).push(line);
            guesses.extend(odd.binary_search(&at).ok().map(|_| kept_as_data(line)));
        }
    }
    Ok(samples)
}

fn sample(mut parts: Parts, guesses: &mut Vec<String>) -> Sample {
    let text_of = |input| joined(unfenced(input).unwrap_or(without_gap(input)));
    let Some(output) = &parts.output else {
        return Sample { input: text_of(&parts.input), output: None };
    };
    let (mut input, mut output) = (&parts.input[..], &output[..]);
    // A button stands under both headings, which tells it from an answer that says Copy.
    while let Some(rest) =
        after_button(output).filter(|_| after_button(input).is_some() || !parts.has_heading)
    {
        (input, output, parts.has_buttons) = (after_button(input).unwrap_or(input), rest, true);
    }
    let gap = |lines: &[&str]| lines.len() - without_gap(lines).len();
    let output = unfenced(output).unwrap_or_else(|| {
        // The page leaves the same gap under both headings. A browser's copy adds none of its own.
        let is_wider = parts.has_heading && gap(output) > gap(input) && gap(output) < output.len();
        let lines =
            if is_wider && parts.has_buttons { &output[gap(input)..] } else { without_gap(output) };
        let answer = without_prose(lines, parts.is_explained, guesses);
        if is_wider && !joined(answer).is_empty() {
            let choice = if parts.has_buttons { "kept" } else { "left out" };
            let first = format!("{:.60}", without_gap(output)[0]);
            guesses.push(format!("{choice} the blank line before {first:?}"));
        }
        answer
    });
    Sample { input: text_of(input), output: Some(joined(output)) }
}

fn without_prose<'a>(
    lines: &'a [&'a str],
    is_explained: bool,
    guesses: &mut Vec<String>,
) -> &'a [&'a str] {
    // A fence here closes one that opened above the headings.
    let lines = lines.split(|line| is_fence(line)).next().unwrap_or(lines);
    let prose = prose::explanation(lines);
    let doubtful = lines.first().filter(|first| is_explained && is_sentence(first));
    guesses.extend(doubtful.map(|first| kept_as_data(first)));
    match prose {
        Some(at) if is_explained => {
            guesses.push(left_out(lines[at], "an explanation"));
            return &lines[..at];
        }
        Some(at) => guesses.push(kept_as_data(lines[at])),
        None => {}
    }
    lines
}

// Pages write a blank line that is data as a no-break space, so that one stays.
fn without_gap<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    &lines[lines.iter().take_while(|line| line.trim_ascii().is_empty()).count()..]
}

fn after_button<'a>(lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    without_gap(lines).split_first().filter(|(first, _)| is_button(first)).map(|(_, rest)| rest)
}

fn unfenced<'a>(lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let (_, inside) = without_gap(lines).split_first().filter(|(first, _)| is_fence(first))?;
    inside.split(|line| is_fence(line)).next()
}

fn joined(lines: &[&str]) -> String {
    let lines = lines.iter().map(|&line| if line.trim().is_empty() { "" } else { line });
    let text = lines.collect::<Vec<_>>().join("\n");
    text.trim_end().lines().flat_map(|line| [line, "\n"]).collect()
}

/// A part that was pasted by itself.
pub fn tidy(text: &str) -> String {
    joined(without_gap(&with_plain_spaces(text).lines().collect::<Vec<_>>()))
}

fn kept_as_data(line: &str) -> String {
    format!("kept {:?} as data", format!("{line:.60}"))
}

fn left_out(line: &str, what: &str) -> String {
    format!("left out {:?} as {what}, and what follows it", format!("{line:.60}"))
}
