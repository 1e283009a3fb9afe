//! Builds a solution as its judge does. It prints nothing: what the user should read goes into a
//! `log`.

use super::compile::{Compiler, Rejection};
use super::crates::Crates;
use super::own_errors::own_errors;
use super::{diagnosis, held_output, Profile};
use crate::basics::Result;
use crate::bundle::{self, Bundle, Extent};
use crate::leetcode;
use crate::problem::{Fail, Problem};
use crate::process::scratch::Scratch;
use crate::snippets::library::Library;
use crate::syntax::load;
use std::path::PathBuf;

/// A solution that has been built.
pub struct Solution {
    pub program: PathBuf,
    pub profile: Profile,
    /// The text that it was built from.
    pub submission: String,
    /// Whether the judge runs all cases in one process, and a static could tell.
    pub outlives_a_case: bool,
}

/// The problem's bundle, without the code that it can't reach.
pub fn bundle(problem: &Problem, log: &mut String) -> Result<Bundle> {
    bundle_of_extent(problem, Extent::Pruned, log)
}

fn bundle_of_extent(problem: &Problem, extent: Extent, log: &mut String) -> Result<Bundle> {
    let library = Library::open(&problem.root)?;
    let folder = problem.folder.join("src");
    let solution = load::with_modules(&folder.join("main.rs"), &folder)?;
    leetcode::require_main(&solution, problem.rules.leetcode)?;
    for warning in held_output::warnings(&solution, &library, &problem.settings) {
        *log += &format!("{warning}\n");
    }
    let bundled = if problem.rules.leetcode {
        leetcode::bundle(&library, solution, extent)
    } else {
        bundle::bundle(&library, solution, extent)
    };
    // Code that is not Rust may be refused for the wrong reason.
    if bundled.is_err()
        && let Some(errors) = own_errors(problem, &Crates::build(problem)?)
    {
        *log += &errors;
    }
    let bundle = bundled?;
    problem.settings.check_stands_alone(&bundle.judged.tokens)?;
    Ok(bundle)
}

/// Builds the problem's `bundle`, or a fuller one if only that compiles.
pub fn build(
    problem: &Problem,
    bundle: &Bundle,
    profile: Profile,
    scratch: &Scratch,
    log: &mut String,
) -> Result<Solution, Fail> {
    problem.settings.check_size(&bundle.submission)?;
    problem.settings.check_edition()?;
    let crates = Crates::build(problem)?;
    let compiler = Compiler { problem, crates: &crates, scratch };
    let compiled = compiler.compile(bundle, profile)?;
    *log += &diagnosis::doubts(problem, bundle, &crates, compiled.lacks_clippy);
    let rejection = match compiled.result {
        Ok(program) => {
            // The warnings of this build would name the lines of the bundle.
            if profile != Profile::Submitted {
                *log += &compiled.messages;
            }
            return Ok(Solution::new(program, bundle, profile));
        }
        Err(rejection) => rejection,
    };

    // Where the user's own files have errors, no other bundle would compile.
    let messages = if rejection == Rejection::DoesNotCompile
        && let Some(errors) = own_errors(problem, &crates)
    {
        errors
    } else if let Some(solution) = build_whole(&compiler, bundle, rejection, profile)? {
        return Ok(solution);
    } else {
        messages_on_own_lines(&compiler, bundle, profile, compiled.messages)?
    };
    *log += &messages;
    *log += diagnosis::closure_hint(bundle, &messages);
    Err(diagnosis::fail(problem, bundle, &crates, rejection, &messages))
}

/// Builds the solution in another profile, after a first build has logged what there is to say.
pub fn build_again(
    problem: &Problem,
    profile: Profile,
    scratch: &Scratch,
) -> Result<Solution, Fail> {
    let mut log = String::new();
    let bundle = bundle(problem, &mut log)?;
    build(problem, &bundle, profile, scratch, &mut log)
}

/// Pruning goes by words, and only saves bytes. So where it may be what broke the `pruned` bundle,
/// this tries the whole snippets.
fn build_whole(
    compiler: &Compiler,
    pruned: &Bundle,
    rejection: Rejection,
    profile: Profile,
) -> Result<Option<Solution>> {
    if matches!(rejection, Rejection::TooNewFor(_)) {
        return Ok(None);
    }
    let Ok(whole) = bundle_of_extent(compiler.problem, Extent::Whole, &mut String::new()) else {
        return Ok(None);
    };
    if whole.local.is_none() && whole.submission == pruned.submission {
        return Ok(None);
    }
    let Ok(program) = compiler.compile(&whole, profile)?.result else { return Ok(None) };
    compiler.problem.settings.check_size(&whole.submission)?;
    Ok(Some(Solution::new(program, &whole, profile)))
}

/// The errors of the text to submit name the bundle's lines. Another build names the user's own.
fn messages_on_own_lines(
    compiler: &Compiler,
    bundle: &Bundle,
    profile: Profile,
    messages: String,
) -> Result<String> {
    if profile == Profile::Submitted {
        let on_own_lines = compiler.compile(bundle, Profile::Release)?;
        if on_own_lines.result.is_err() {
            return Ok(on_own_lines.messages);
        }
    }
    Ok(messages)
}

impl Solution {
    fn new(program: PathBuf, bundle: &Bundle, profile: Profile) -> Self {
        let submission = bundle.submission.clone();
        Self { program, profile, submission, outlives_a_case: bundle.outlives_a_case }
    }
}
