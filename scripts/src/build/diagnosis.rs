//! Puts into words what a build has shown, beyond the compiler's own messages.

use super::cargo::Artifact;
use super::compile::Rejection;
use super::crates::{objection, Crates};
use crate::bundle::Bundle;
use crate::problem::{settings::JudgesCrate, site::Site, Fail, Problem};
use crate::syntax::tokens::{contains, mentions};

/// The snippets that take a closure which returns the next states.
const SEARCHES: [&str; 8] = [
    "all_paths",
    "astar",
    "bfs",
    "bidirectional",
    "dijkstra",
    "ida_moves",
    "path_moves",
    "zero_one_bfs",
];
const CLOSURE_ERRORS: [&str; 5] = [
    "E0373",
    "E0507",
    "E0525",
    "lifetime may not live long enough",
    "captured variable cannot escape",
];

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
    if messages.contains("[E0554]") {
        advice += ", and no judge takes `#![feature]`";
    }
    advice += &missing_crates(problem, messages);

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

/// Words on each crate that the compiler misses. Its own advice lacks the judge's version.
fn missing_crates(problem: &Problem, messages: &str) -> String {
    let is_added = |package| problem.dependencies.iter().any(|added| added.package == package);
    // AtCoder has every crate that another judge is known to have.
    let well_known = Site::AtCoder.crates().unwrap_or_default();
    let judges_crates = problem.settings.crates.as_ref().unwrap_or(&well_known);
    let mut lacking = String::new();
    let mut commands = Vec::new();
    for &JudgesCrate { package, .. } in &well_known {
        // `#[fastout]` needs a feature of this crate.
        let is_proconio = package == "proconio";
        let is_wanted = if is_added(package) {
            is_proconio && messages.contains("fastout`")
        } else {
            is_missed(package, messages)
        };
        if !is_wanted {
            continue;
        }
        let Some(provided) = judges_crates.iter().find(|known| known.package == package) else {
            lacking += &format!(", and the judge lacks {package}");
            continue;
        };
        let features = if is_proconio { " -F derive" } else { "" };
        let (name, series) = (&problem.name, provided.series);
        commands.push(format!("`cargo add -p {name} {package}@{series}{features}`"));
    }
    if commands.is_empty() {
        return lacking;
    }
    format!("{lacking}: run {}", commands.join(" and "))
}

/// Whether the compiler says that it finds no crate of this package.
fn is_missed(package: &str, messages: &str) -> bool {
    let name =
        if package == "ac-library-rs" { "ac_library".into() } else { package.replace('-', "_") };
    let mut lines_with_it = messages.lines().filter(|line| line.contains(&format!("`{name}`")));
    lines_with_it.any(|line| line.contains("crate") || line.contains("unresolved import"))
}

/// A line for an error in the closure of a search, where the compiler's own hint leads astray.
pub fn closure_hint(bundle: &Bundle, messages: &str) -> &'static str {
    let has_a_search =
        SEARCHES.iter().any(|name| contains(&bundle.judged.tokens, &format!("mod {name}")));
    // A blank line ends each error.
    let has_such_an_error = messages.split("\n\n").any(|error| {
        error.contains("closure") && CLOSURE_ERRORS.iter().any(|words| error.contains(words))
    });
    if has_a_search && has_such_an_error {
        "hint: for this error in a search's closure, see \"A closure\" in shared/README.md\n"
    } else {
        ""
    }
}
