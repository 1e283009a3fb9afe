//! Splits the lines of a paste at its headings.

use super::guess::Guess;
use super::headings::{self, Heading, Kind};
use super::layout::has_button;
use super::prose::{self, Reading};
use crate::basics::Result;

/// The lines under a sample's two headings, with any buttons, fences and prose among them.
#[derive(Default)]
pub struct Sections<'a> {
    pub input: Vec<&'a str>,
    pub output: Option<Vec<&'a str>>,
    pub input_has_heading: bool,
    pub output_heading_has_button: bool,
    /// Whether an explanation may follow the output under no heading of its own.
    pub is_explained: bool,
}

/// The sections of each sample. What is doubtful is added to `guesses`.
pub fn split<'a>(lines: &[&'a str], guesses: &mut Vec<Guess>) -> Result<Vec<Sections<'a>>> {
    let mut headings = headings::candidates(lines);
    let start = end_of_statement(&headings);
    let lines = &lines[start..];
    let headings = &mut headings[start..];
    let odd_ones = headings::odd_ones(headings);
    for &at in &odd_ones {
        headings[at] = None;
    }

    let mut splitter = Splitter { samples: Vec::new(), is_in_data: false };
    // Text before any heading is an input, if the first heading is that of its output.
    let first = headings.iter().flatten().find(|heading| heading.opens_data());
    if first.is_none_or(|heading| heading.kind == Kind::Output) {
        splitter.samples.push(Sections::default());
        splitter.is_in_data = true;
    }
    for (at, &line) in lines.iter().enumerate() {
        match headings[at] {
            Some(heading) if heading.opens_data() => splitter.open_section(heading, line)?,
            Some(heading) => {
                guesses.extend(splitter.meet_remark(heading, line, &lines[at + 1..]));
                splitter.add(line);
            }
            None => {
                if splitter.is_in_data && odd_ones.binary_search(&at).is_ok() {
                    guesses.push(Guess::KeptAsData(line.to_owned()));
                }
                splitter.add(line);
            }
        }
    }
    Ok(splitter.samples)
}

/// The line at which the samples start, or 0 if the paste holds no statement. A statement must be
/// skipped, as it describes the formats under the same headings Input and Output.
fn end_of_statement(headings: &[Option<Heading>]) -> usize {
    for (at, heading) in headings.iter().enumerate() {
        let Some(heading) = heading else { continue };
        if !heading.opens_samples || heading.is_lower_case() {
            continue;
        }
        let next = headings[at..].iter().flatten().find(|next| next.kind != Kind::Example);
        if next.is_some_and(|next| next.kind == Kind::Input) {
            // A paste that begins within the first example meets `Example 2` first.
            let is_first_example = heading.number.is_none_or(|number| number <= 1);
            return if is_first_example { at } else { 0 };
        }
    }
    0
}

/// Takes the lines one by one, and sorts them into sections.
struct Splitter<'a> {
    samples: Vec<Sections<'a>>,
    /// Whether the current line belongs to the last sample, and not to the page's prose.
    is_in_data: bool,
}

impl<'a> Splitter<'a> {
    /// Adds the line to the input or the output that is open. A line of prose is dropped.
    fn add(&mut self, line: &'a str) {
        if self.is_in_data
            && let Some(sample) = self.samples.last_mut()
        {
            sample.output.as_mut().unwrap_or(&mut sample.input).push(line);
        }
    }

    /// Starts the input or the output whose `heading` this line is.
    fn open_section(&mut self, heading: Heading<'a>, line: &str) -> Result<()> {
        let unanswered = self.samples.last_mut().filter(|sample| sample.output.is_none());
        match (heading.kind, unanswered) {
            (Kind::Input, None) => {
                self.samples.push(Sections { input_has_heading: true, ..Sections::default() });
            }
            (Kind::Output, Some(sample)) => {
                sample.output = Some(Vec::new());
                sample.is_explained = heading.is_explained;
                sample.output_heading_has_button = has_button(line);
            }
            _ => {
                let cause =
                    format!("inputs and outputs must alternate, but {line:?} is out of turn");
                let advice = "If it is data, put its part between two lines of ```";
                return Err(format!("{cause}. {advice}").into());
            }
        }
        self.is_in_data = true;
        if !heading.rest.is_empty() {
            self.add(heading.rest);
        }
        Ok(())
    }

    /// Ends the data at a heading such as `Note` or `Example 2`, unless the line seems to be data.
    fn meet_remark(&mut self, heading: Heading, line: &str, later: &[&str]) -> Option<Guess> {
        if !self.is_in_data {
            return None;
        }
        let Some(output) = &self.samples.last()?.output else {
            // USACO explains the input before it gives the output.
            if heading.is_never_data && !heading.is_plain_word() && line.is_ascii() {
                self.is_in_data = false;
            }
            return None;
        };
        match prose::read_remark(heading, output, later) {
            Reading::LikelyData => Some(Guess::KeptAsData(line.to_owned())),
            Reading::LikelyHeading => {
                self.is_in_data = false;
                Some(Guess::LeftOutAsHeading(line.to_owned()))
            }
            Reading::Heading => {
                self.is_in_data = false;
                None
            }
        }
    }
}
