use super::arguments::Arguments;
use crate::basics::Result;
use crate::build::{solution::bundle, solution::compile, Built, Profile};
use crate::judging::judge::Judge;
use crate::problem::{cases::Case, workspace::Workspace, Role};
use crate::stress::engine::Engine;
use crate::terminal::{clipboard, report::stored_cases, report::Report};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const HELP: &str = "\
Usage: bundle.sh PROBLEM [--copy] [--unchecked] [--rustc PATH] [--edition YEAR]

Prints the one file to submit: the solution and the snippets that it uses. First it compiles that
file as the judge does, and runs it on the problem's cases. If one fails, it prints nothing.
It uses the judge's version of rustc if rustup has it. If not, the version check is approximate.
A scored problem runs only its first four cases, or generated ones where none is stored.

  --copy           also put it on the clipboard, with pbcopy, wl-copy, xclip, xsel or clip.exe
  --unchecked      neither compile nor run it, and take any size
  --rustc PATH     check with this compiler instead
  --edition YEAR   check in this edition (default: the judge's, or else the problem's own)
  --help           show this text";

/// Each may take the whole time limit.
const SCORED_CASES: usize = 4;

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let (copy, unchecked) = (arguments.flag("--copy"), arguments.flag("--unchecked"));
    let (path, edition) = (arguments.value::<PathBuf>("--rustc")?, arguments.value("--edition")?);
    let mut problem = Workspace::open(root)?.problem(&arguments.one_name()?)?;
    let settings = &mut problem.settings;
    if let Some(path) = path {
        let probe = Command::new(&path).args(["--edition=2024", "--print=sysroot"]).output();
        let lacks_it = probe.is_ok_and(|answer| !answer.status.success());
        if edition.is_none() && settings.edition == 2024 && lacks_it {
            eprintln!("note: that rustc lacks edition 2024");
            settings.edition = 2021;
        }
        (settings.rustc, settings.missing_release) = (path, None);
    }
    settings.edition = edition.unwrap_or(settings.edition);

    let bundle = bundle(&problem)?;
    bundle.refusal.as_deref().map_or(Ok(()), Err)?;
    let check = || -> Result<()> {
        let mut roles = Vec::from(Judge::ROLES);
        roles.extend(problem.is_scored().then_some(Role::Generator));
        let built = Built::new(&[&problem], &roles, Profile::Release)?;
        let solution = compile(&problem, &bundle, Profile::Submitted, &built.scratch)?;
        let mut report = Report::to(std::io::stderr());
        let judge = Judge::new(&problem, &solution, &built)?;
        report.cases(&judge, &cases(&judge, &built)?, None)?;
        Ok(report.finish()?.then_some(()).ok_or("the bundle fails its check")?)
    };
    let size = bundle.submission.len();
    let outcome = if unchecked { problem.settings.check_size(&bundle.submission) } else { check() };
    bundle.notes.iter().for_each(|note| eprintln!("{note}"));
    let (edition, doubt) = (problem.settings.edition, problem.settings.doubt());
    match outcome {
        Err(fault) if unchecked => eprintln!("warning: {fault}"),
        Err(fault) => Err(format!("{fault}, so it is not printed (--unchecked prints it)"))?,
        Ok(()) if unchecked => eprintln!("{size} bytes, unchecked"),
        Ok(()) => eprintln!("{size} bytes, checked in edition {edition}{doubt}"),
    }
    clipboard::print(&bundle.submission, copy).map(|()| true)
}

fn cases(judge: &Judge, built: &Built) -> Result<Vec<Case>> {
    let (problem, mut cases) = (judge.problem, stored_cases(judge.problem)?);
    if problem.is_scored()
        && cases.is_empty()
        && let Some(generator) = built.program(problem, Role::Generator)?
    {
        let engine = Engine { judge: judge.clone(), generator: &generator, brute: None };
        return (1..=SCORED_CASES as u64).map(|seed| engine.case(seed)).collect();
    }
    cases.truncate(if problem.is_scored() { SCORED_CASES } else { usize::MAX });
    Ok(cases)
}
