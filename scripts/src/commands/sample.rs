//! `sample.sh`

use super::arguments::Arguments;
use super::prepare;
use crate::basics::Result;
use crate::import::samples::{self, Paste, Sample};
use crate::problem::{cases, workspace::Workspace, Problem, Role};
use crate::terminal::excerpt::{excerpt, Focus, Size};
use crate::terminal::{keyboard, say, say_saved};
use std::io::{stdin, IsTerminal};

pub const HELP: &str = "\
Usage: sample.sh PROBLEM

Reads samples pasted from the judge's page, and saves each as testdata/PROBLEM/sample-N.in and .out.
Copy them with their headings, such as Input and Output. If there are no headings, it asks for the
output next, or in a pipe takes what follows a line that says Output. It shows what it saved, and
names each line that it had to guess about. What stands between two lines of ``` is always data.
A problem that is scored, or has a checker or an interactor, takes an input with no output.

  --help   show this text";

const SHOWN: Size = Size { lines: 6, width: 100 };

pub fn run(workspace: &Workspace, arguments: Arguments) -> Result<bool> {
    let problem = prepare::problem(workspace, &arguments.one_name()?)?;
    let text = ask_for("the samples with their headings, or one input")?;
    let Paste { mut samples, guesses } = samples::read(&text)?;

    let has_outputs = !problem.has_own_helper(Role::Interactor) && !problem.is_scored();
    if has_outputs
        && stdin().is_terminal()
        && let Some(last) = samples.last_mut()
        && last.output.is_none()
    {
        last.output = Some(samples::tidy(&ask_for("its output")?));
    }
    let needs_outputs = has_outputs && !problem.has_own_helper(Role::Checker);
    for Sample { input, output } in &samples {
        if input.is_empty() && output.as_ref().is_none_or(String::is_empty) {
            return Err("a sample has no input and no output".into());
        }
        if needs_outputs && output.is_none() {
            return Err("a sample has no output: put a line that says Output before it".into());
        }
    }

    for sample in &samples {
        save_and_show(&problem, sample)?;
    }
    for guess in guesses {
        say(format!("note: {guess}"));
    }
    Ok(true)
}

fn ask_for(what: &str) -> Result<String> {
    if !stdin().is_terminal() {
        return Ok(std::io::read_to_string(stdin())?);
    }
    eprintln!("Paste {what}, then press Ctrl-D:");
    keyboard::read_paste()
}

fn save_and_show(problem: &Problem, sample: &Sample) -> Result<()> {
    let input = sample.input.as_bytes();
    let output = sample.output.as_deref().map(str::as_bytes);
    let name = cases::save(&problem.testdata, "sample", input, output)?;
    say_saved(&problem.name, &name, output.is_some());
    say(excerpt("input", input, Focus::Start, SHOWN));
    if let Some(output) = output {
        // Any of the page's prose that was taken for data stands at the end.
        say(excerpt("output", output, Focus::End, SHOWN));
    }
    Ok(())
}
