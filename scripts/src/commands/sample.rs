use super::arguments::Arguments;
use crate::basics::Result;
use crate::import::samples::{self, Sample};
use crate::problem::{cases, workspace::Workspace, Role};
use crate::terminal::excerpt::{excerpt, END, START};
use crate::terminal::keyboard;
use crate::terminal::report::{say, say_saved};
use std::io::{stdin, IsTerminal};
use std::path::Path;

pub const HELP: &str = "\
Usage: sample.sh PROBLEM

Reads samples pasted from the judge's page, and saves each as testdata/PROBLEM/sample-N.in and .out.
Copy them with their headings, such as Input and Output. If there are no headings, it asks for the
output next, or in a pipe takes what follows a line that says Output. It shows what it saved, and
names each line that it had to guess about. What stands between two lines of ``` is always data.
A problem that is scored, or has a checker or an interactor, takes an input with no output.

  --help   show this text";

pub fn run(root: &Path, arguments: Arguments) -> Result<bool> {
    let problem = Workspace::open(root)?.problem(&arguments.one_name()?)?;
    let (paste, mut guesses) = (ask("the samples with their headings, or one input")?, Vec::new());
    let mut samples = samples::read(&paste, &mut guesses)?;
    let needs_output = !problem.has(Role::Interactor) && !problem.is_scored();
    let unanswered = samples.last_mut().filter(|last| last.output.is_none() && needs_output);
    if let Some(last) = unanswered.filter(|_| stdin().is_terminal()) {
        last.output = Some(samples::tidy(&ask("its output")?));
    }
    for Sample { input, output } in &samples {
        if input.is_empty() && output.as_ref().is_none_or(String::is_empty) {
            return Err("a sample has no input and no output".into());
        } else if needs_output && output.is_none() && !problem.has(Role::Checker) {
            return Err("a sample has no output: put a line that says Output before it".into());
        }
    }
    for Sample { input, output } in &samples {
        let (input, output) = (input.as_bytes(), output.as_deref().map(str::as_bytes));
        let name = cases::save(&problem.testdata, "sample", input, output)?;
        say_saved(&problem.name, &name, output.is_some());
        say(excerpt("input", input, START, 6, 100));
        // The page's prose would land at the end.
        output.into_iter().for_each(|output| say(excerpt("output", output, END, 6, 100)));
    }
    guesses.iter().for_each(|guess| say(format!("note: {guess}")));
    Ok(true)
}

fn ask(what: &str) -> Result<String> {
    if !stdin().is_terminal() {
        return Ok(std::io::read_to_string(stdin())?);
    }
    eprintln!("Paste {what}, then press Ctrl-D:");
    keyboard::read_paste()
}
