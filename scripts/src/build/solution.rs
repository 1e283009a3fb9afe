//! Builds a solution as its judge does: the bundle, with plain rustc, on the judge's terms.

use super::cargo::{self, Artifact};
use super::rustc::{Job, TOO_NEW};
use super::{Built, Profile};
use crate::basics::Result;
use crate::bundle::Bundle;
use crate::leetcode;
use crate::problem::{workspace::Workspace, Problem};
use crate::snippets::library::Library;
use crate::syntax::code::{Code, Source};
use crate::syntax::{items::mentions, load};
use std::path::PathBuf;

pub struct Solution {
    pub program: PathBuf,
    /// Whether the judge runs all cases in one process, and a static could tell.
    pub outlives_a_case: bool,
}

pub fn bundle(workspace: &Workspace, problem: &Problem) -> Result<Bundle> {
    let (library, source) = (Library::open(&workspace.root)?, problem.folder.join("src"));
    let solution = load::deep(&source.join("main.rs"), &source)?;
    leetcode::require_main(&solution, problem.rules.leetcode)?;
    let join = if problem.rules.leetcode { leetcode::bundle } else { Bundle::new };
    join(&library, solution)
}

impl Built<'_> {
    /// The compiler's messages go to standard error.
    pub fn compile(
        &self,
        problem: &Problem,
        bundle: &Bundle,
        profile: Profile,
    ) -> Result<Solution> {
        let Problem { name, terms, .. } = problem;
        terms.check_size(&bundle.submission)?;
        terms.check_language(&bundle.judged.tokens)?;
        let all = cargo::crates(&self.workspace.root, problem)?;
        let (provided, objections) = provided(problem, &all, &bundle.judged);
        let mut check = self.job(problem, &bundle.judged, &provided, profile);
        check.folder.set_extension("check");
        let job = match &bundle.local {
            Some(local) => self.job(problem, local, &all, profile),
            None => self.job(problem, &bundle.judged, &provided, profile),
        };
        let program = self.scratch.unique_path();
        let (built, checked) = std::thread::scope(|threads| {
            let checked = threads.spawn(|| self.type_check(problem, check, bundle.local.is_some()));
            (job.run(&terms.rustc, &program), checked.join().or(Err("the check panicked")))
        });

        let ((is_built, messages), (is_checked, remarks)) = (built?, checked??);
        eprint!("{messages}{}", if is_built { &remarks } else { "" });
        let fault = match terms.release.filter(|_| remarks.contains(TOO_NEW)) {
            _ if !is_built => format!("does not compile in edition {}{objections}", terms.edition),
            Some(release) => format!("uses what is newer than the judge's rustc 1.{release}"),
            None if is_checked => {
                return Ok(Solution { program, outlives_a_case: bundle.outlives_a_case })
            }
            None => format!("needs code that only the local `main` brings along{objections}"),
        };
        Err(format!("{name} {fault}").into())
    }

    fn job<'a>(
        &self,
        problem: &Problem,
        code: &Code,
        crates: &'a [Artifact],
        profile: Profile,
    ) -> Job<'a> {
        let (Problem { name, terms, .. }, Workspace { root, target, .. }) =
            (problem, self.workspace);
        let folder = target.join(format!("solutions/{name}/{profile:?}"));
        // Cargo's own variable for this, by which tests build without optimising.
        let level = std::env::var("CARGO_PROFILE_RELEASE_OPT_LEVEL");
        let mut flags = vec![
            format!("--edition={}", terms.edition),
            format!("-Copt-level={}", level.unwrap_or(terms.opt_level.to_string())),
            format!("-Cdebug-assertions={}", if profile == Profile::Checked { "y" } else { "n" }),
        ];
        flags.extend(terms.cfg.map(|name| format!("--cfg={name}")));
        flags.extend((profile == Profile::Overflow).then(|| "-Coverflow-checks".to_owned()));
        let mut sources = vec![Source::new("main.rs", format!("{name}-bundle"), code.text.clone())];
        if profile != Profile::Submitted {
            flags.push(format!("-Cincremental={}", folder.join("parts").display()));
            flags.extend(["-Ccodegen-units=16", "-Cstrip=debuginfo"].map(str::to_owned));
            sources = code.in_its_files(root);
        }
        Job { flags, crates, sources, folder }
    }

    // Of what the judge compiles, if its version is known or that is not the program that runs here.
    fn type_check(
        &self,
        problem: &Problem,
        mut job: Job,
        is_apart: bool,
    ) -> Result<(bool, String)> {
        let (Problem { name, terms, .. }, result) = (problem, self.scratch.unique_path());
        job.flags.retain(|flag| !flag.starts_with("-Cincremental"));
        job.flags.extend(["--emit=metadata", "--cap-lints=allow"].map(str::to_owned));
        if let Some(release) = terms.release {
            job.sources.push(Source::new("clippy.toml", "", format!("msrv = \"1.{release}\"")));
            // No `allow` in the source can switch this off.
            job.flags.push("--force-warn=clippy::incompatible_msrv".to_owned());
            if let Ok(outcome) = job.run("clippy-driver".as_ref(), &result) {
                return Ok(outcome);
            }
            eprintln!("note: with no clippy, the version was not checked: {name} may be too new for rustc 1.{release}");
        }
        if is_apart {
            job.run(&terms.rustc, &result)
        } else {
            Ok((true, String::new()))
        }
    }
}

// The crates that the judge has, and words on the others that the submission names.
fn provided(problem: &Problem, all: &[Artifact], code: &Code) -> (Vec<Artifact>, String) {
    let (mut provided, mut objections) = (Vec::new(), String::new());
    for artifact @ Artifact { package, series, name, is_from_registry, .. } in all {
        let is_named = mentions(&code.tokens, name);
        let objection = match problem.terms.crates.as_ref().map(|it| it.get(&**package)) {
            Some(Some(its)) if its != series => {
                format!("the judge has {package} {its}, not {series}")
            }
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
