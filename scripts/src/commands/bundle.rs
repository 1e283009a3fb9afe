//! `bundle.sh`

use super::arguments::Arguments;
use super::cases;
use super::prepare::{self, Programs};
use crate::basics::Result;
use crate::build::Profile;
use crate::bundle::Bundle;
use crate::judging::judge::Judge;
use crate::problem::settings::{approximation_note, Edition, Settings};
use crate::problem::{workspace::Workspace, Problem, Role};
use crate::process::scratch::Scratch;
use crate::stress::engine::Engine;
use crate::terminal::{clipboard, report::Report};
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

pub fn run(workspace: &Workspace, mut arguments: Arguments) -> Result<bool> {
    let wants_copy = arguments.flag("--copy");
    let is_unchecked = arguments.flag("--unchecked");
    let rustc = arguments.value("--rustc")?;
    let edition = arguments.value("--edition")?;
    let mut problem = prepare::problem(workspace, &arguments.one_name()?)?;
    override_settings(&mut problem.settings, rustc, edition)?;

    let bundle = prepare::bundle(&problem)?;
    if let Some(refusal) = bundle.refusal {
        return Err(refusal.into());
    }
    let submission =
        if is_unchecked { unchecked(&problem, bundle) } else { checked(&problem, &bundle)? };
    clipboard::print(&submission, wants_copy)?;
    Ok(true)
}

fn override_settings(
    settings: &mut Settings,
    rustc: Option<PathBuf>,
    edition: Option<Edition>,
) -> Result<()> {
    if let Some(mut rustc) = rustc {
        // Some builds start in another folder.
        if rustc.components().count() > 1 {
            rustc = std::path::absolute(rustc)?;
        }
        if edition.is_none() && settings.edition == 2024 && lacks_edition_2024(&rustc) {
            eprintln!("note: that rustc lacks edition 2024");
            settings.edition = 2021;
        }
        settings.rustc = rustc;
        settings.missing_release = None;
    }
    if let Some(edition) = edition {
        settings.edition = edition;
    }
    Ok(())
}

fn lacks_edition_2024(rustc: &Path) -> bool {
    let probe = Command::new(rustc).args(["--edition=2024", "--print=sysroot"]).output();
    probe.is_ok_and(|answer| !answer.status.success())
}

/// The text to submit, whatever is wrong with it.
fn unchecked(problem: &Problem, bundle: Bundle) -> String {
    print_notes(&bundle);
    match problem.settings.check_size(&bundle.submission) {
        Ok(()) => eprintln!("{} bytes, unchecked", bundle.submission.len()),
        Err(fault) => eprintln!("warning: {fault}"),
    }
    bundle.submission
}

/// The text to submit, if it passes the problem's cases.
fn checked(problem: &Problem, bundle: &Bundle) -> Result<String> {
    let outcome = build_and_judge(problem, bundle);
    print_notes(bundle);
    let submission = outcome
        .map_err(|fault| format!("{fault}, so it is not printed (--unchecked prints it)"))?;
    let settings = &problem.settings;
    let summary = format!("{} bytes, checked in edition {}", submission.len(), settings.edition);
    match settings.missing_release {
        Some(release) => eprintln!("{summary} ({})", approximation_note(release)),
        None => eprintln!("{summary}"),
    }
    Ok(submission)
}

fn print_notes(bundle: &Bundle) {
    for note in &bundle.notes {
        eprintln!("{note}");
    }
}

/// Returns the text that has passed.
fn build_and_judge(problem: &Problem, bundle: &Bundle) -> Result<String> {
    let mut cases = cases::stored(problem)?;
    let mut roles = Judge::ROLES.to_vec();
    if problem.is_scored() {
        cases.truncate(SCORED_CASES);
        if cases.is_empty() {
            roles.push(Role::Generator);
        }
    }
    let scratch = Scratch::new(&problem.target)?;
    let programs = Programs::build(problem, bundle, Profile::Submitted, &roles, &scratch)?;
    let judge = programs.make_judge(problem, &scratch)?;
    if let Some(generator) = programs.helpers.get(&Role::Generator) {
        let engine = Engine { judge, generator, brute: None };
        for seed in 1..=SCORED_CASES as u64 {
            cases.push(engine.case(seed)?);
        }
    }

    let mut report = Report::to(std::io::stderr());
    cases::judge_all(&judge, &cases, None, &mut report)?;
    let have_all_passed = report.finish()?;
    if !have_all_passed {
        return Err("the bundle fails its check".into());
    }
    Ok(programs.solution.submission)
}
