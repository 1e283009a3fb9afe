//! Turns what Competitive Companion sends into a problem and its cases.

use crate::basics::json::{Json, MAX_DEPTH};
use crate::basics::{files, Result};
use crate::problem::rules::{Rules, MEGABYTES, SECONDS, USUAL_MEGABYTES, USUAL_SECONDS};
use crate::problem::{address::Address, cases, make::make, name::Taken, Role};
use std::collections::HashSet;
use std::path::Path;

pub struct Click {
    rules: Rules,
    is_interactive: bool,
    /// Inputs and outputs.
    samples: Vec<[String; 2]>,
    /// What the user must see to.
    notes: Vec<String>,
}

impl Click {
    pub fn parse(body: &str) -> Result<Self> {
        let json = Json::parse(body).ok_or(format!(
            "its body is no JSON, nests past {MAX_DEPTH} levels or holds over a million values"
        ))?;
        let text = |json: &Json, key: &str| {
            json.get(key).text().map(str::to_owned).ok_or(format!("it lacks the text `{key}`"))
        };
        let (url, title) = (Some(text(&json, "url")?), Some(text(&json, "name")?));
        let seconds = json.get("timeLimit").number().map(|milliseconds| milliseconds / 1000.0);
        let seconds = seconds.filter(|it| SECONDS.contains(it));
        let megabytes = json.get("memoryLimit").number().filter(|it| MEGABYTES.contains(it));
        let mut rules = Rules { url, title, seconds, megabytes, ..Rules::default() };
        rules.scored = rules.is_of_a_heuristic_contest().then_some(true);
        let mut notes = Vec::new();
        if seconds.is_none() {
            notes.push(format!("no usable time limit came, so it is {USUAL_SECONDS} s"));
        }
        if megabytes.is_none() {
            notes.push(format!("no usable memory limit came, so it is {USUAL_MEGABYTES} MB"));
        }
        for stream in ["input", "output"] {
            let source = json.get(stream);
            if let Some(file) = source.get("fileName").text().or(source.get("pattern").text()) {
                let ours = format!("the cases here use standard {stream}");
                notes.push(format!("the judge's {stream} is the file {file:?}, but {ours}"));
            }
        }

        let is_interactive = *json.get("interactive") == Json::Bool(true);
        let tests = json.get("tests").items().iter().filter(|_| !is_interactive);
        let samples = tests.map(|test| Ok([text(test, "input")?, text(test, "output")?]));
        let samples: Vec<_> = samples.collect::<Result<_>>()?;
        // A contest's tools bring the cases, and the tester too.
        let is_interactive = is_interactive && rules.scored.is_none();
        if is_interactive {
            let advice = "rewrite the interactor in examples, and give it an .in file";
            notes.push(format!("it is interactive, so its transcripts are not saved: {advice}"));
        } else if samples.is_empty() && rules.scored.is_none() {
            notes.push("it has no samples: save one with sample.sh".to_owned());
        }
        Ok(Self { rules, is_interactive, samples, notes })
    }

    /// Makes the problem unless an earlier click has, and saves the samples whose input is new.
    /// Returns the news for the user.
    pub fn import(&self, root: &Path) -> Result<String> {
        let (url, title) = (self.rules.url.as_deref().unwrap_or(""), self.rules.title.as_deref());
        let taken = Taken::read(root);
        let earlier = taken.made_from(url, title).map(str::to_owned);
        let is_new = earlier.is_none();
        let name = earlier.unwrap_or_else(|| taken.free_like(&Address::new(url).name(title)));
        if is_new {
            let interactor = self.is_interactive.then_some(Role::Interactor);
            make(root, &name, &self.rules, interactor.as_slice())?;
        }
        let testdata = root.join("testdata").join(&name);
        let inputs = cases::find(&testdata)?.0.into_iter().map(|case| files::read(&case.input));
        let known = inputs.map(|input| Ok(essence(&input?)));
        let (mut known, mut new_cases) = (known.collect::<Result<HashSet<_>>>()?, 0);
        for [input, output] in &self.samples {
            if known.insert(essence(input.as_bytes())) {
                let output = self.rules.scored.is_none().then_some(output.as_bytes());
                cases::save(&testdata, "sample", input.as_bytes(), output)?;
                new_cases += 1;
            }
        }
        let source = root.join("problems").join(&name).join(Role::Solution.file(&name));
        let state = if is_new { "made" } else { "there already" };
        let plural = if new_cases == 1 { "" } else { "s" };
        let news = format!("{}\n    {state}, with {new_cases} new case{plural}", source.display());
        let unpack = format!("it is scored: unpack its tools.zip into {}", testdata.display());
        let notes = self.notes.iter().chain(self.rules.scored.and(Some(&unpack)));
        Ok(notes.fold(news, |news, note| format!("{news}\n    {note}")))
    }
}

// An input without what an editor may have changed on saving it.
fn essence(input: &[u8]) -> String {
    let text = String::from_utf8_lossy(input);
    let lines = text.trim_start_matches('\u{feff}').trim_end().lines();
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}
