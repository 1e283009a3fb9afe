//! Compiles one bundle with plain rustc, under its judge's settings.

use super::crates::Crates;
use super::rustc::{Job, Outcome, TOO_NEW};
use super::Profile;
use crate::basics::{threads, Result};
use crate::bundle::Bundle;
use crate::problem::settings::Release;
use crate::problem::Problem;
use crate::process::scratch::Scratch;
use crate::syntax::code::{unfold, Code, Source};
use std::path::{Path, PathBuf};

/// Compiles the bundles of one problem.
pub struct Compiler<'a> {
    pub problem: &'a Problem,
    pub crates: &'a Crates,
    pub scratch: &'a Scratch,
}

/// What came of a bundle.
pub struct Compiled {
    /// The program, which lies in the scratch folder.
    pub result: Result<PathBuf, Rejection>,
    /// The compiler's warnings or errors.
    pub messages: String,
    /// Whether the version check was due, but clippy is not installed.
    pub lacks_clippy: bool,
}

/// What the type check of the judge's code has shown.
struct Check {
    outcome: Outcome,
    lacks_clippy: bool,
}

/// Why a bundle gave no program.
#[derive(Clone, Copy, PartialEq)]
pub enum Rejection {
    DoesNotCompile,
    TooNewFor(Release),
    /// Only the program with the local `main` compiles, and not what the judge gets.
    SubmissionDoesNotCompile,
}

impl Compiler<'_> {
    /// Builds the program that runs the cases here. Meanwhile it checks the code that the judge
    /// gets, if that is other code or if the judge's compiler is missing.
    pub fn compile(&self, bundle: &Bundle, profile: Profile) -> Result<Compiled> {
        let settings = &self.problem.settings;
        let judges_crates = self.crates.on_the_judge(settings);
        let build_job = match &bundle.local {
            Some(local) => self.job(local, self.crates, profile),
            None => self.job(&bundle.judged, &judges_crates, profile),
        };
        let program = self.scratch.unique_path();
        let (built, checked) = std::thread::scope(|scope| {
            let checked = scope.spawn(|| self.check(bundle, &judges_crates, profile));
            let built = build_job.run(&settings.rustc, &program);
            (built, threads::result_of(checked.join()))
        });
        let built = built?;
        let Check { outcome: checked, lacks_clippy } = checked?;

        if !built.is_accepted {
            let result = Err(Rejection::DoesNotCompile);
            return Ok(Compiled { result, messages: built.messages, lacks_clippy });
        }
        if !checked.is_accepted {
            let result = match settings.missing_release {
                Some(release) if checked.messages.contains(TOO_NEW) => {
                    Err(Rejection::TooNewFor(release))
                }
                _ => Err(Rejection::SubmissionDoesNotCompile),
            };
            return Ok(Compiled { result, messages: checked.messages, lacks_clippy });
        }
        Ok(Compiled { result: Ok(program), messages: built.messages, lacks_clippy })
    }

    fn job<'c>(&self, code: &Code, crates: &'c Crates, profile: Profile) -> Job<'c> {
        let Problem { name, root, target, .. } = self.problem;
        let folder = target.join(format!("solutions/{name}/{profile:?}"));
        let mut flags = self.flags(profile);
        let path = PathBuf::from("main.rs");
        if profile == Profile::Submitted {
            let origin = format!("{name}-bundle").into();
            let sources = vec![Source { path, origin, text: code.text.clone() }];
            return Job { flags, crates, sources, folder };
        }
        flags.push(format!("-Cincremental={}", folder.join("parts").display()));
        Job { flags, crates, sources: unfold(&code.tokens, &path, root), folder }
    }

    fn flags(&self, profile: Profile) -> Vec<String> {
        let settings = &self.problem.settings;
        // By cargo's own variable for this, the tests build without optimising.
        let opt_level = std::env::var("CARGO_PROFILE_RELEASE_OPT_LEVEL");
        let opt_level = opt_level.unwrap_or_else(|_| settings.opt_level.to_string());
        let mut flags =
            vec![format!("--edition={}", settings.edition), format!("-Copt-level={opt_level}")];
        if let Some(name) = settings.cfg {
            flags.push(format!("--cfg={name}"));
        }
        let own_flags = match profile {
            Profile::Submitted => "-Cdebug-assertions=n",
            Profile::Release => "-Cdebug-assertions=n -Ccodegen-units=16 -Cstrip=debuginfo",
            Profile::Overflow => {
                "-Cdebug-assertions=n -Ccodegen-units=16 -Cdebuginfo=1 -Coverflow-checks"
            }
            Profile::Checked => "-Cdebug-assertions=y -Ccodegen-units=16 -Cstrip=debuginfo",
        };
        flags.extend(own_flags.split(' ').map(str::to_owned));
        flags
    }

    /// Type-checks what the judge compiles, as far as building the program doesn't do so.
    fn check(&self, bundle: &Bundle, crates: &Crates, profile: Profile) -> Result<Check> {
        let settings = &self.problem.settings;
        let result = self.scratch.unique_path();
        if let Some(release) = settings.missing_release {
            let mut job = self.check_job(bundle, crates, profile);
            let text = format!("msrv = \"{release}\"");
            job.sources.push(Source { path: "clippy.toml".into(), origin: PathBuf::new(), text });
            // No `allow` in the source can switch this off.
            job.flags.push("--force-warn=clippy::incompatible_msrv".to_owned());
            if let Ok(outcome) = job.run(Path::new("clippy-driver"), &result) {
                return Ok(Check { outcome, lacks_clippy: false });
            }
        }
        let outcome = if bundle.local.is_some() {
            self.check_job(bundle, crates, profile).run(&settings.rustc, &result)?
        } else {
            Outcome::ACCEPTED
        };
        Ok(Check { outcome, lacks_clippy: settings.missing_release.is_some() })
    }

    fn check_job<'c>(&self, bundle: &Bundle, crates: &'c Crates, profile: Profile) -> Job<'c> {
        let mut job = self.job(&bundle.judged, crates, profile);
        job.folder.set_extension("check");
        job.flags.retain(|flag| !flag.starts_with("-Cincremental"));
        job.flags.extend(["--emit=metadata", "--cap-lints=allow"].map(str::to_owned));
        job
    }
}
