//! Leaves out the items and the snippets that nothing leads to, as judges limit a file's size.

use super::pieces::{has_inert_attributes, owners, pieces, Piece};
use crate::basics::Result;
use crate::snippets::library::Snippets;
use crate::snippets::paths::{from_snippet, from_solution};
use crate::syntax::{items, lexer::Token, reach};

pub fn prune(snippets: &mut Snippets, solution: &[Token]) -> Result<()> {
    let pieces = pieces(snippets, solution);
    let needed = reach::needed(pieces.iter().map(|piece| &piece.part));
    let pieces = Vec::from_iter(pieces.iter().zip(needed));
    for same in pieces.chunk_by(|a, b| a.0.place == b.0.place).rev() {
        let Piece { place: (snippet, span), .. } = same[0].0;
        if let Some(code) = snippets.get_mut(snippet).filter(|_| same.iter().any(|it| !it.1)) {
            let kept = String::from_iter(same.iter().filter(|it| it.1).map(|it| &*it.0.import));
            items::replace(code, span.clone(), &kept)?;
        }
    }

    let (count, mut references) = (snippets.len(), from_solution(solution)?);
    references.extend(snippets.values().flat_map(|code| from_snippet(code)).flatten());
    snippets.retain(|name, code| {
        references.iter().any(|it| it.word().name() == name.trim_start_matches("r#"))
            || !has_inert_attributes(code)
            || items::impls(code).any(|it| owners(&it, code).is_empty())
    });
    match snippets.len() < count {
        true => prune(snippets, solution),
        false => Ok(()),
    }
}
