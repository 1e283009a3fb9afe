use super::arguments::Arguments;
use crate::basics::Result;
use crate::build::{build, rustc, Profile};
use crate::bundle::{self, Bundle};
use crate::judging::judge::Judge;
use crate::leetcode;
use crate::problem::rules::{Edition, Form};
use crate::problem::{workspace::Workspace, Problem};
use crate::snippets::library::Library;
use crate::terminal::{clipboard, report::Report};
use std::path::{Path, PathBuf};

pub const HELP: &str = "\
Usage: bundle.sh PROBLEM [--copy] [--unchecked] [--rustc PATH] [--edition YEAR]

Prints the one file to submit: the solution and the snippets that it uses. First it compiles that
file with plain rustc and runs it on the problem's cases. If one fails, it prints nothing.

  --copy           also put it on the clipboard
  --unchecked      neither compile nor run it, and take any size
  --rustc PATH     check with this compiler, such as the judge's version
  --edition YEAR   check in this edition (default: the judge's, or else the problem's own)
  --help           show this text";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let (copy, unchecked) = (arguments.flag("--copy"), arguments.flag("--unchecked"));
    let (rustc, edition) = (arguments.value::<PathBuf>("--rustc")?, arguments.value("--edition")?);
    let workspace = Workspace::open(root)?;
    let problem = workspace.problem(&arguments.one_name()?)?;

    let (library, solution) = (Library::open(root)?, bundle::read_solution(&problem.folder)?);
    let bundle = match problem.rules.form {
        Form::Program => bundle::bundle(&library, solution)?,
        Form::LeetCode => leetcode::bundle(&library, solution)?,
    };
    let size = bundle.submission.len();
    let fault = match problem.rules.site().most_bytes().filter(|&most| size > most) {
        Some(most) => Some(format!("has {size} bytes, past the judge's limit of {most}")),
        None if unchecked => None,
        None => {
            let edition = edition.unwrap_or_else(|| judges_edition(&problem, rustc.as_deref()));
            check(&workspace, &problem, &bundle, &rustc.unwrap_or("rustc".into()), edition)?
        }
    };
    bundle.notes.iter().for_each(|note| eprintln!("{note}"));
    match fault {
        Some(fault) if unchecked => eprintln!("warning: the bundle {fault}"),
        Some(fault) => {
            Err(format!("the bundle {fault}, so it is not printed (--unchecked prints it)"))?
        }
        None => eprintln!("{size} bytes"),
    }
    clipboard::print(&bundle.submission, copy).map(|()| true)
}

fn judges_edition(problem: &Problem, chosen_rustc: Option<&Path>) -> Edition {
    let edition = problem.rules.edition().unwrap_or(problem.edition);
    if edition > problem.edition && chosen_rustc.is_some_and(|rustc| !rustc::knows(rustc, edition))
    {
        eprintln!(
            "note: that rustc lacks edition {edition}, so the check is in {}",
            problem.edition
        );
        return problem.edition;
    }
    edition
}

// What is wrong with the bundle, if anything.
fn check(
    workspace: &Workspace,
    problem: &Problem,
    bundle: &Bundle,
    rustc: &Path,
    edition: Edition,
) -> Result<Option<String>> {
    let built = build(workspace, [problem], &Judge::ROLES, Profile::Release)?;
    let name = format!("{}-bundle", problem.name);
    let compile = |code: &str| rustc::compile(rustc, edition, &name, code, &built.scratch);
    let Some(program) = compile(&bundle.program)? else {
        return Ok(Some(format!("does not compile in edition {edition}")));
    };
    if let Some(None) = bundle.without_driver.as_deref().map(compile).transpose()? {
        return Ok(Some("needs code that only the local `main` brings along".to_owned()));
    }
    let mut report = Report::to(std::io::stderr());
    report.cases(&Judge::new(problem, &program, &built)?)?;
    Ok((!report.finish()?).then(|| "fails its check".to_owned()))
}
