//! Makes the one file to submit: a solution, and after it the snippets that it uses.

mod additions;
mod join;
mod names;
mod notes;
mod owners;
mod pieces;
mod prune;

pub use join::join;
pub use notes::place_notes;

use crate::basics::Result;
use crate::snippets::library::{Library, Snippets};
use crate::snippets::paths;
use crate::syntax::code::Code;
use crate::syntax::lexer::Token;

/// The file to submit, and the programs by which it is tried here.
pub struct Bundle {
    pub submission: String,
    /// All that the judge will compile: the submission, and whatever the judge puts around it.
    pub judged: Code,
    /// What runs the cases here, if the judge has a `main` of its own.
    pub local: Option<Code>,
    /// Whether the judge runs all cases in one process, and a static could tell.
    pub outlives_a_case: bool,
    /// Why it is not fit to submit, though it may run.
    pub refusal: Option<String>,
    /// Lines for the user to read before submitting it.
    pub notes: Vec<String>,
}

/// How much of its snippets a bundle holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// Only the items that the solution can reach, as judges limit a file's size.
    Pruned,
    Whole,
}

/// The bundle for a judge that compiles the submission as it is.
pub fn bundle(library: &Library, solution: Vec<Token>, extent: Extent) -> Result<Bundle> {
    let snippets = needed_snippets(library, &solution, extent)?;
    let notes = place_notes(&solution, &snippets);
    let judged = join(solution, snippets)?;
    let submission = judged.text.clone();
    Ok(Bundle { submission, judged, local: None, outlives_a_case: false, refusal: None, notes })
}

/// The snippets that the solution names, all that they need, and those that add impls to them.
pub fn needed_snippets(library: &Library, solution: &[Token], extent: Extent) -> Result<Snippets> {
    let mut snippets = library.gather(paths::from_solution(solution)?)?;
    additions::bring_in(library, solution, &mut snippets);
    if extent == Extent::Pruned {
        prune::prune(&mut snippets, solution)?;
    }
    Ok(snippets)
}
