//! Leaves out the items and the snippets that nothing leads to, as judges limit a file's size.

use super::additions::Additions;
use super::pieces::{self, has_only_inert_attributes, Piece};
use crate::basics::Result;
use crate::snippets::library::{without_raw_mark, Snippets};
use crate::snippets::paths;
use crate::syntax::edit;
use crate::syntax::lexer::Token;
use crate::syntax::reach::{self, Part};

pub fn prune(snippets: &mut Snippets, solution: &[Token]) -> Result<()> {
    // A snippet that goes may have been the last to name an item of another.
    loop {
        remove_unreached_items(snippets, solution)?;
        let idle = idle_snippets(snippets, solution)?;
        if idle.is_empty() {
            return Ok(());
        }
        snippets.retain(|name, _| !idle.contains(name));
    }
}

fn remove_unreached_items(snippets: &mut Snippets, solution: &[Token]) -> Result<()> {
    let pieces = pieces::cut(snippets, solution);
    let parts: Vec<&Part> = pieces.iter().map(|piece| &piece.part).collect();
    let pieces: Vec<(&Piece, bool)> = pieces.iter().zip(reach::needed(&parts)).collect();

    // From the end, so that no edit moves the tokens of a piece that is still to come.
    let by_place = pieces.chunk_by(|(one, _), (other, _)| one.place == other.place);
    for same_place in by_place.rev() {
        if same_place.iter().all(|&(_, is_needed)| is_needed) {
            continue;
        }
        let kept_imports: String = same_place
            .iter()
            .filter(|&&(_, is_needed)| is_needed)
            .filter_map(|(piece, _)| piece.import.as_deref())
            .collect();
        let (first, _) = same_place[0];
        if let Some(code) = snippets.get_mut(&first.place.snippet) {
            edit::replace(code, first.place.span.clone(), &kept_imports)?;
        }
    }
    Ok(())
}

/// The snippets that no code names, and that do nothing without being named.
fn idle_snippets(snippets: &Snippets, solution: &[Token]) -> Result<Vec<String>> {
    let mut references = paths::from_solution(solution)?;
    for code in snippets.values() {
        references.extend(paths::from_snippet(code)?);
    }
    let additions = Additions::among(snippets);
    let mut idle = Vec::new();
    for (name, code) in snippets {
        let is_named =
            references.iter().any(|reference| reference.word().name() == without_raw_mark(name));
        if is_named || !has_only_inert_attributes(code) {
            continue;
        }
        if !additions.may_add_to(name, snippets, |_| true) {
            idle.push(name.clone());
        }
    }
    Ok(idle)
}
