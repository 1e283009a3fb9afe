//! Turns what Competitive Companion sends into a problem and its cases.

use crate::basics::json::{Json, MAX_DEPTH};
use crate::basics::{files, Result};
use crate::problem::rules::{Rules, MEGABYTES, SECONDS, USUAL_MEGABYTES, USUAL_SECONDS};
use crate::problem::{address::Address, cases, make::Plan, name::Taken, Role};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// One problem, as the extension sends it.
pub struct Click {
    url: String,
    title: String,
    rules: Rules,
    needs_interactor: bool,
    samples: Vec<Sample>,
    /// What the user must see to.
    notes: Vec<String>,
}

/// One of the page's cases.
struct Sample {
    input: String,
    output: String,
}

/// What a click has changed in the workspace.
pub struct Imported {
    pub solution: PathBuf,
    /// Whether no earlier click had made the problem.
    pub is_new: bool,
    pub new_case_count: usize,
    /// What the user must see to.
    pub notes: Vec<String>,
}

impl Click {
    pub fn parse(body: &str) -> Result<Self> {
        let Some(json) = Json::parse(body) else {
            let excess = format!("nests past {MAX_DEPTH} levels or holds over a million values");
            return Err(format!("its body is no JSON, {excess}").into());
        };
        let url = required_text(&json, "url")?;
        let title = required_text(&json, "name")?;
        let rules = rules(&json, &url, &title);
        let mut notes = notes_on_limits(&rules);
        notes.extend(notes_on_files(&json));

        let is_interactive = json.get("interactive").is_true();
        let samples = if is_interactive { Vec::new() } else { samples(&json)? };
        // A heuristic contest's kit brings the cases, and the tester too.
        let has_kit = rules.is_of_a_heuristic_contest();
        let needs_interactor = is_interactive && !has_kit;
        if needs_interactor {
            let advice = "rewrite the interactor in examples, and give it an .in file";
            notes.push(format!("it is interactive, so its transcripts are not saved: {advice}"));
        } else if samples.is_empty() && !has_kit {
            notes.push("it has no samples: save one with sample.sh".to_owned());
        }
        Ok(Self { url, title, rules, needs_interactor, samples, notes })
    }

    /// Makes the problem unless an earlier click has, and saves the samples whose input is new.
    pub fn import(&self, root: &Path) -> Result<Imported> {
        let taken = Taken::read(root)?;
        let earlier = taken.made_from(&self.url, Some(&self.title));
        let is_new = earlier.is_none();
        let name = earlier
            .unwrap_or_else(|| taken.free_like(&Address::new(&self.url).name(Some(&self.title))));
        if is_new {
            let helpers: &[Role] = if self.needs_interactor { &[Role::Interactor] } else { &[] };
            Plan { root, name: &name, rules: &self.rules, helpers }.make()?;
        }
        let testdata = root.join("testdata").join(&name);
        let new_case_count = self.save_new_samples(&testdata)?;

        let mut notes = self.notes.clone();
        if self.rules.is_of_a_heuristic_contest() {
            notes.push(format!("it is scored: unpack its tools.zip into {}", testdata.display()));
        }
        let solution = root.join("problems").join(&name).join(Role::Solution.file(&name));
        Ok(Imported { solution, is_new, new_case_count, notes })
    }

    /// Returns how many it saved.
    fn save_new_samples(&self, testdata: &Path) -> Result<usize> {
        let mut known_inputs = HashSet::new();
        for case in cases::find(testdata)?.cases {
            known_inputs.insert(essence(&files::read(&case.input)?));
        }
        // A scored problem's sample output is only one answer among many.
        let keeps_outputs = !self.rules.is_of_a_heuristic_contest();
        let mut count = 0;
        for Sample { input, output } in &self.samples {
            let is_new = known_inputs.insert(essence(input.as_bytes()));
            if is_new {
                let output = if keeps_outputs { Some(output.as_bytes()) } else { None };
                cases::save(testdata, "sample", input.as_bytes(), output)?;
                count += 1;
            }
        }
        Ok(count)
    }
}

fn required_text(json: &Json, key: &str) -> Result<String> {
    match json.get(key).text() {
        Some(text) => Ok(text.to_owned()),
        None => Err(format!("it lacks the text `{key}`").into()),
    }
}

/// A limit that is missing or absurd is left unset.
fn rules(json: &Json, url: &str, title: &str) -> Rules {
    let seconds = json.get("timeLimit").number().map(|milliseconds| milliseconds / 1000.0);
    let megabytes = json.get("memoryLimit").number();
    let mut rules = Rules {
        url: Some(url.to_owned()),
        title: Some(title.to_owned()),
        seconds: seconds.filter(|seconds| SECONDS.contains(seconds)),
        megabytes: megabytes.filter(|megabytes| MEGABYTES.contains(megabytes)),
        ..Rules::default()
    };
    if rules.is_of_a_heuristic_contest() {
        rules.scored = Some(true);
    }
    rules
}

fn samples(json: &Json) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for test in json.get("tests").items() {
        let input = required_text(test, "input")?;
        let output = required_text(test, "output")?;
        samples.push(Sample { input, output });
    }
    Ok(samples)
}

fn notes_on_limits(rules: &Rules) -> Vec<String> {
    let mut notes = Vec::new();
    if rules.seconds.is_none() {
        notes.push(format!("no usable time limit came, so it is {USUAL_SECONDS} s"));
    }
    if rules.megabytes.is_none() {
        notes.push(format!("no usable memory limit came, so it is {USUAL_MEGABYTES} MB"));
    }
    notes
}

/// Some judges have a solution read and write files, in place of the standard streams.
fn notes_on_files(json: &Json) -> Vec<String> {
    let mut notes = Vec::new();
    for stream in ["input", "output"] {
        let source = json.get(stream);
        if let Some(file) = source.get("fileName").text().or(source.get("pattern").text()) {
            let ours = format!("the cases here use standard {stream}");
            notes.push(format!("the judge's {stream} is the file {file:?}, but {ours}"));
        }
    }
    notes
}

/// An input without what an editor may have changed on saving it.
fn essence(input: &[u8]) -> String {
    let text = String::from_utf8_lossy(input);
    let lines = text.trim_start_matches('\u{feff}').trim_end().lines();
    lines.map(str::trim_end).collect::<Vec<_>>().join("\n")
}
