//! Builds a solution as its judge does: the bundle, with plain rustc, under the judge's settings.

use super::cargo::{self, Artifact};
use super::rustc::{Job, TOO_NEW};
use super::{own_errors::own_errors, Profile};
use crate::basics::{progress, Result};
use crate::bundle::{self, Bundle};
use crate::leetcode;
use crate::problem::Problem;
use crate::process::scratch::Scratch;
use crate::snippets::library::Library;
use crate::syntax::code::{unfold, Code, Source};
use crate::syntax::{load, tokens::mentions};
use std::path::{Path, PathBuf};

pub struct Solution {
    pub program: PathBuf,
    /// Whether the judge runs all cases in one process, and a static could tell.
    pub outlives_a_case: bool,
}

pub fn bundle(problem: &Problem) -> Result<Bundle> {
    let (library, source) = (Library::open(&problem.root)?, problem.folder.join("src"));
    let solution = load::with_modules(&source.join("main.rs"), &source)?;
    leetcode::require_main(&solution, problem.rules.leetcode)?;
    let join = if problem.rules.leetcode { leetcode::bundle } else { bundle::bundle };
    // Code that is no Rust may be refused for the wrong reason.
    let explain = |_: &_| eprint!("{}", own_errors(problem).unwrap_or_default());
    let bundle = join(&library, solution, bundle::Extent::Pruned).inspect_err(explain)?;
    problem.settings.check_alone(&bundle.judged.tokens).map(|()| bundle)
}

/// The compiler's messages go to standard error.
pub fn compile(of: &Problem, bundle: &Bundle, profile: Profile, to: &Scratch) -> Result<Solution> {
    let (Problem { name, settings, .. }, Bundle { judged, local, .. }) = (of, bundle);
    settings.check_size(&bundle.submission)?;
    if let (Some(old @ ..85), 2024..) = (settings.missing_release, settings.edition) {
        Err(format!("edition 2024 needs rustc 1.85, and the judge has 1.{old}"))?;
    }
    let all = cargo::crates(of)?;
    let (provided, mut objections) = provided(of, &all, judged);
    let (code, crates) = local.as_ref().map_or((judged, &provided), |local| (local, &all));
    let (program, check) = (to.unique_path(), job(of, judged, &provided, profile));
    progress(&format!("building {name}"));
    let (built, checked) = std::thread::scope(|threads| {
        let checked = threads.spawn(|| type_check(of, check, local.is_some(), &to.unique_path()));
        (job(of, code, crates, profile).run(&settings.rustc, &program), checked.join())
    });
    progress("");
    let (is_built, messages) = built?;
    let (is_checked, remarks) = checked.or(Err("the check panicked"))??;
    if is_built && is_checked {
        eprint!("{}", if profile == Profile::Submitted { "" } else { &messages });
        return Ok(Solution { program, outlives_a_case: bundle.outlives_a_case });
    } else if profile == Profile::Submitted {
        // That build names the user's own files and lines.
        compile(of, bundle, Profile::Release, to)?;
    }
    let messages = if is_built { remarks } else { own_errors(of).unwrap_or(messages) };
    eprint!("{messages}");
    objections.extend(missing_proconio(of, &messages));
    let (edition, rustc) = (settings.edition, settings.rustc.display());
    let fault = match settings.missing_release.filter(|_| messages.contains(TOO_NEW)) {
        _ if !is_built => format!("does not compile in edition {edition} with {rustc}{objections}"),
        Some(old) => format!("seems too new for the judge's rustc 1.{old}{}", settings.doubt()),
        _ => format!("needs code that only the local `main` brings{objections}"),
    };
    Err(format!("{name} {fault}").into())
}

fn job<'a>(problem: &Problem, code: &Code, crates: &'a [Artifact], profile: Profile) -> Job<'a> {
    let Problem { name, settings, root, target, .. } = problem;
    let folder = target.join(format!("solutions/{name}/{profile:?}"));
    // Cargo's own variable for this, by which tests build without optimising.
    let level = std::env::var("CARGO_PROFILE_RELEASE_OPT_LEVEL");
    let mut flags = vec![
        format!("--edition={}", settings.edition),
        format!("-Copt-level={}", level.unwrap_or(settings.opt_level.to_string())),
        format!("-Cdebug-assertions={}", if profile == Profile::Checked { "y" } else { "n" }),
    ];
    flags.extend(settings.cfg.map(|name| format!("--cfg={name}")));
    flags.extend((profile == Profile::Overflow).then(|| "-Coverflow-checks".to_owned()));
    let mut sources = vec![Source {
        path: "main.rs".into(),
        origin: format!("{name}-bundle").into(),
        text: code.text.clone(),
    }];
    if profile != Profile::Submitted {
        flags.push(format!("-Cincremental={}", folder.join("parts").display()));
        flags.extend(["-Ccodegen-units=16", "-Cstrip=debuginfo"].map(str::to_owned));
        sources = unfold(&code.tokens, "main.rs".as_ref(), root);
    }
    Job { flags, crates, sources, folder }
}

// Of what the judge compiles, if clippy must guess at its version or another program runs here.
fn type_check(of: &Problem, mut job: Job, is_apart: bool, result: &Path) -> Result<(bool, String)> {
    job.folder.set_extension("check");
    job.flags.retain(|flag| !flag.starts_with("-Cincremental"));
    job.flags.extend(["--emit=metadata", "--cap-lints=allow"].map(str::to_owned));
    if let Some(release) = of.settings.missing_release {
        job.sources.push(Source {
            path: "clippy.toml".into(),
            origin: PathBuf::new(),
            text: format!("msrv = \"1.{release}\""),
        });
        // No `allow` in the source can switch this off.
        job.flags.push("--force-warn=clippy::incompatible_msrv".to_owned());
        if let Ok(outcome) = job.run("clippy-driver".as_ref(), result) {
            return Ok(outcome);
        }
        let risk = format!("{} may be too new for the judge's rustc 1.{release}", of.name);
        eprintln!("note: clippy is not installed, so the version was not checked: {risk}");
    }
    let outcome = is_apart.then(|| job.run(&of.settings.rustc, result)).transpose()?;
    Ok(outcome.unwrap_or((true, String::new())))
}

// The crates that the judge has, and words on the others that the submission names.
fn provided(problem: &Problem, all: &[Artifact], code: &Code) -> (Vec<Artifact>, String) {
    let (mut provided, mut objections) = (Vec::new(), String::new());
    for artifact @ Artifact { package, series, name, is_from_registry, .. } in all {
        let is_named = mentions(&code.tokens, name);
        let objection = match problem.settings.crates.as_ref().map(|it| it.get(&**package)) {
            Some(Some(v)) if v != series => format!("the judge has {package} {v}, not {series}"),
            Some(None) => format!("the judge lacks the crate {package}"),
            None if !is_from_registry => format!("no judge has the local crate {package}"),
            known => {
                if is_named && known.is_none() {
                    eprintln!("warning: it is not known whether the judge has {package}");
                }
                provided.push(artifact.clone());
                continue;
            }
        };
        objections.extend(is_named.then(|| format!(", and {objection}")));
    }
    (provided, objections)
}

// rustc's own advice lacks the version, and the feature that `#[fastout]` needs.
fn missing_proconio(of: &Problem, messages: &str) -> Option<String> {
    let is_added = of.dependencies.iter().any(|it| it.0 == "proconio");
    let is_wanted = messages.contains(if is_added { "fastout`" } else { "`proconio`" });
    let is_there = of.settings.crates.as_ref().is_none_or(|it| it.contains_key("proconio"));
    let advice = format!(": run `cargo add -p {} proconio@0.5 -F derive`", of.name);
    is_wanted.then(|| if is_there { advice } else { ", and the judge lacks proconio".to_owned() })
}
