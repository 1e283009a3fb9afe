//! Names the lines that may act otherwise on the judge than they do on the samples.

use crate::snippets::library::Snippets;
use crate::syntax::lexer::Token;
use crate::syntax::tokens::is_macro_call;
use std::collections::BTreeSet;

/// Macros that compile anywhere, but whose values depend on where that is.
const PLACE_MACROS: [&str; 5] = ["column", "file", "line", "module_path", "option_env"];

/// A note on the first call of each such macro.
pub fn place_notes(solution: &[Token], snippets: &Snippets) -> Vec<String> {
    let mut notes = Vec::new();
    let mut unseen = BTreeSet::from(PLACE_MACROS);
    for code in [solution].into_iter().chain(snippets.values().map(Vec::as_slice)) {
        for (at, token) in code.iter().enumerate() {
            if is_macro_call(code, at) && unseen.contains(token.name()) {
                unseen.remove(token.name());
                let risk = format!("{}! may give another value on the judge", token.text);
                notes.push(format!("note: {}", token.remark(&risk)));
            }
        }
    }
    notes
}
