use super::arguments::Arguments;
use crate::basics::Result;
use crate::import::samples;
use crate::problem::cases;
use crate::problem::workspace::Workspace;
use crate::terminal::report::say;
use std::io::{stdin, IsTerminal};
use std::path::Path;

pub const HELP: &str = "\
Usage: sample.sh PROBLEM

Reads samples pasted from the judge's page, and saves each as testdata/PROBLEM/sample-N.in and .out.
Copy them with their headings, such as Input and Output. If there are no headings, it asks for the
output next, or in a pipe takes what follows a line that says Output.

  --help   show this text";

pub fn run(root: &Path, arguments: Arguments) -> Result<bool> {
    let problem = Workspace::open(root)?.problem(&arguments.one_name()?)?;
    let mut samples = samples::samples(&ask("the samples with their headings, or one input")?)?;
    if let Some(last) =
        samples.last_mut().filter(|last| last.output.is_none() && stdin().is_terminal())
    {
        last.output = Some(samples::tidy(&ask("its output")?));
    }
    let complete = samples.iter().map(|sample| match &sample.output {
        _ if sample.input.is_empty() => Err("a sample has no input"),
        None => Err("a sample has no output: put a line that says Output before it"),
        Some(output) => Ok((&sample.input, output)),
    });
    for (input, output) in complete.collect::<std::result::Result<Vec<_>, _>>()? {
        let name = cases::save(&problem.testdata, "sample", input.as_bytes(), output.as_bytes())?;
        let [inputs, outputs] = [input, output].map(|text| text.lines().count());
        let case = format!("testdata/{}/{name}", problem.name);
        say(format!("saved {case}.in and .out ({inputs} and {outputs} lines)"));
    }
    Ok(true)
}

fn ask(what: &str) -> Result<String> {
    if stdin().is_terminal() {
        eprintln!("Paste {what}, then press Enter and Ctrl-D:");
    }
    Ok(std::io::read_to_string(stdin())?)
}
