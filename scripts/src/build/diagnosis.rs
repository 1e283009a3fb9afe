//! Puts into words what a build has shown, beyond the compiler's own messages.

use super::cargo::Artifact;
use super::compile::Rejection;
use super::crates::{objection, Crates};
use crate::bundle::Bundle;
use crate::problem::{Fail, Problem};
use crate::syntax::tokens::mentions;

/// Lines on what the build could not check.
pub fn doubts(problem: &Problem, bundle: &Bundle, crates: &Crates, lacks_clippy: bool) -> String {
    let settings = &problem.settings;
    let mut lines = String::new();
    for library in named_crates(bundle, crates) {
        if settings.crates.is_none() && library.is_from_registry {
            lines +=
                &format!("warning: it is not known whether the judge has {}\n", library.package);
        }
    }
    if lacks_clippy && let Some(release) = settings.missing_release {
        let risk = format!("{} may be too new for the judge's rustc {release}", problem.name);
        lines +=
            &format!("note: clippy is not installed, so the version was not checked: {risk}\n");
    }
    lines
}

/// The cause of a `rejection` that came with these `messages` of the compiler.
pub fn fail(
    problem: &Problem,
    bundle: &Bundle,
    crates: &Crates,
    rejection: Rejection,
    messages: &str,
) -> Fail {
    let settings = &problem.settings;
    let mut advice = String::new();
    for objection in named_crates(bundle, crates).filter_map(|library| objection(library, settings))
    {
        advice += &format!(", and {objection}");
    }
    advice += &missing_proconio(problem, messages);

    let name = problem.name.clone();
    match rejection {
        Rejection::DoesNotCompile => {
            let rustc = settings.rustc.clone();
            Fail::DoesNotCompile { problem: name, edition: settings.edition, rustc, advice }
        }
        Rejection::TooNewFor(release) => Fail::TooNewForTheJudge { problem: name, release },
        Rejection::SubmissionDoesNotCompile => Fail::NeedsLocalCode { problem: name, advice },
    }
}

/// The crates that the submission names.
fn named_crates<'a>(bundle: &'a Bundle, crates: &'a Crates) -> impl Iterator<Item = &'a Artifact> {
    crates.direct.iter().filter(|library| mentions(&bundle.judged.tokens, &library.name))
}

/// rustc's own advice lacks the version, and the feature that `#[fastout]` needs.
fn missing_proconio(problem: &Problem, messages: &str) -> String {
    let is_added = problem.dependencies.iter().any(|added| added.package == "proconio");
    if !messages.contains(if is_added { "fastout`" } else { "`proconio`" }) {
        return String::new();
    }
    let judges_crates = problem.settings.crates.as_ref();
    if judges_crates.is_some_and(|crates| crates.iter().all(|known| known.package != "proconio")) {
        return ", and the judge lacks proconio".to_owned();
    }
    format!(": run `cargo add -p {} proconio@0.5 -F derive`", problem.name)
}
