use super::arguments::Arguments;
use crate::basics::{files, Result};
use crate::build::{build, Profile};
use crate::judging::judge::Judge;
use crate::problem::{
    rules::{Edition, Form},
    workspace::Workspace,
    Problem, Role,
};
use crate::process::scratch::Scratch;
use crate::source::{bundle, leetcode, library::Library};
use crate::terminal::clipboard;
use crate::terminal::report::Report;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const HELP: &str = "\
Usage: bundle.sh PROBLEM [--copy] [--unchecked] [--rustc PATH] [--edition YEAR]

Prints the one file to submit: the solution and the snippets that it uses. First it compiles that
file with plain rustc and runs it on the problem's cases. If one fails, it prints nothing.

  --copy           also put it on the clipboard
  --unchecked      neither compile nor run it
  --rustc PATH     check with this compiler, such as the judge's version
  --edition YEAR   check in this edition (default: the problem's, and 2024 for LeetCode)
  --help           show this text";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let (copy, unchecked) = (arguments.flag("--copy"), arguments.flag("--unchecked"));
    let rustc = arguments.value("--rustc")?.unwrap_or(PathBuf::from("rustc"));
    let edition = arguments.value("--edition")?;
    let workspace = Workspace::open(root)?;
    let problem = workspace.problem(&arguments.one_name()?)?;

    let (library, solution) = (Library::open(root)?, bundle::read_solution(&problem.folder)?);
    let (submission, program) = match problem.rules.form {
        Form::LeetCode => {
            let split = leetcode::split(&library, solution)?;
            (split.submission, split.driver)
        }
        Form::Program => {
            let submission = bundle::bundle(&library, solution)?;
            (submission.clone(), submission)
        }
    };
    let edition = edition.or(problem.rules.edition()).unwrap_or(problem.edition);
    if !unchecked && !passes(&workspace, &problem, &program, &rustc, edition)? {
        return Err(
            "the bundle fails its check, so it is not printed (--unchecked prints it)".into()
        );
    }
    eprintln!("{} bytes", submission.len());
    clipboard::print(&submission, copy).map(|()| true)
}

fn passes(
    workspace: &Workspace,
    problem: &Problem,
    program: &str,
    rustc: &Path,
    edition: Edition,
) -> Result<bool> {
    let scratch = Scratch::new(&workspace.target)?;
    let (source, binary) = (scratch.write("bundle.rs", program)?, scratch.path("bundle"));
    let flags = ["-Copt-level=2", "-Awarnings", "--edition", &edition.to_string(), "-o"];
    // The file is gone by the time its errors are read, so they should not point to it.
    let shown = format!("--remap-path-prefix={}={}-bundle", source.display(), problem.name);
    let mut compiler = Command::new(rustc);
    compiler.args(flags).args([&binary, &source]).arg(shown);
    let compiled = compiler.stdout(std::io::stderr()).status();
    if !files::at(rustc, compiled)?.success() {
        return Ok(false);
    }
    let built = build(&workspace.root, [problem], &[Role::Checker], Profile::Release)?;
    let mut report = Report::to(std::io::stderr());
    report.cases(&Judge::new(problem, &binary, &built, &scratch)?)?;
    report.finish()
}
