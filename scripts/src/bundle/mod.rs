//! Joins a solution and the snippets that it uses, which follow it inside `mod shared`.

mod pieces;
mod prune;

use crate::basics::Result;
use crate::snippets::library::{exported_macros, Library, Snippets, MACRO_EXPORT};
use crate::snippets::paths;
use crate::syntax::code::Code;
use crate::syntax::items::{self, is_macro_call, mentions, skip, text, text_before};
use crate::syntax::lexer::Token;
use crate::syntax::render::{Comments, Indent};
use prune::prune;
use std::collections::BTreeSet;

/// Macros that compile anywhere, though to other values.
const PLACE_MACROS: [&str; 5] = ["column", "file", "line", "module_path", "option_env"];

pub struct Bundle {
    pub submission: String,
    /// All that the judge will compile.
    pub judged: Code,
    /// What runs the cases here, if the judge has a `main` of its own.
    pub local: Option<Code>,
    /// Whether the judge runs all cases in one process, and a static could tell.
    pub outlives_a_case: bool,
    /// Why it is not fit to submit, though it may run.
    pub refusal: Option<String>,
    pub notes: Vec<String>,
}

pub fn bundle(library: &Library, solution: Vec<Token>) -> Result<Bundle> {
    let snippets = needed_snippets(library, &solution)?;
    join(solution, snippets)
}

/// The snippets that the solution leads to, without the items that it can't reach.
pub fn needed_snippets(library: &Library, solution: &[Token]) -> Result<Snippets> {
    let mut snippets = library.gather_for(solution)?;
    prune(&mut snippets, solution).map(|()| snippets)
}

pub fn join(mut solution: Vec<Token>, snippets: Snippets) -> Result<Bundle> {
    refuse_leaking_macros(&solution, &snippets)?;
    let notes = macro_notes([&solution].into_iter().chain(snippets.values()));
    let mut rest = Code::default();
    if !paths::from_solution(&solution)?.is_empty() {
        redirect_to_module(&mut solution)?;
        rest = modules(snippets)?.within("\n#[allow(unused)]\nmod shared")?;
    }
    let judged = Code::new(solution, Comments::Keep, Indent::Same).then(rest);
    let submission = judged.text.clone();
    Ok(Bundle { submission, judged, local: None, outlives_a_case: false, refusal: None, notes })
}

// What stands inside `mod shared`.
fn modules(snippets: Snippets) -> Result<Code> {
    let definitions = snippets.values().flat_map(|code| exported_macros(code));
    let (macros, mut code) = (Vec::from_iter(definitions.map(str::to_owned)), Code::default());
    for (name, mut tokens) in snippets {
        for at in items::places(&tokens, "crate ::").into_iter().rev() {
            items::replace(&mut tokens, at + 1..at + 1, "::shared")?;
        }
        // If the solution could see such a method, it would win over one of the solution's traits.
        for at in items::places(&tokens, "pub ( crate )") {
            tokens[at + 2].text = "in crate::shared".to_owned();
        }
        // A macro that is no longer exported can be handed on within the crate alone.
        for at in items::places(&tokens, "pub use") {
            if macros.iter().any(|name| mentions(items::item(&tokens, at).code(), name)) {
                tokens[at].text = "pub(crate)".to_owned();
            }
        }
        let exports = Code::ours(&localise_macros(&mut tokens, &name)?)?;
        let body = Code::new(tokens, Comments::Drop, Indent::Tight);
        code = code.then(body.within(&format!("pub mod {name}"))?).then(exports);
    }
    Ok(code)
}

// At the top of the file, `shared::` finds the module as it found the crate. Elsewhere it needs help.
fn redirect_to_module(tokens: &mut Vec<Token>) -> Result<()> {
    paths::redirect_global(tokens);
    for body in items::module_bodies(tokens).into_iter().rev() {
        let body = body.start..skip(tokens, body.start - 1);
        // A macro from outside the module may expand to such a path.
        if mentions(&tokens[body.clone()], "shared") || mentions(tokens, "macro_rules") {
            let at = items::skip_inner_attributes(tokens, body.start);
            let import = "\n    #[allow(unused_imports)]\n    use crate::shared::{self};";
            items::replace(tokens, at..at, import)?;
        }
    }
    Ok(())
}

// `#[macro_export]` would put a macro at the top of the bundle, where the solution's import of it
// would collide with it. Instead each module hands the macro up to its parent, under a name that
// the module's own imports can't have. Returns the lines by which the snippet does so.
fn localise_macros(tokens: &mut Vec<Token>, snippet: &str) -> Result<String> {
    let mut exports = String::new();
    while let Some(&attribute) = items::places(tokens, MACRO_EXPORT).first() {
        let definition = items::item(tokens, attribute);
        let (name, end) = (tokens[definition.keyword + 2].text.clone(), definition.span.end);
        let alias = format!("exported_{}", name.trim_start_matches("r#"));
        for body in items::module_bodies(tokens).into_iter().filter(|it| it.contains(&attribute)) {
            let export =
                format!("\npub(crate) use self::{}::{alias};", text(tokens, body.start - 2));
            items::replace(tokens, body.end + 1..body.end + 1, &export)?;
        }
        items::replace(tokens, end..end, &format!("\npub(crate) use {name} as {alias};"))?;
        items::remove(tokens, attribute..skip(tokens, attribute + 1));
        exports += &format!("pub(crate) use self::{snippet}::{alias} as {name};\n");
    }
    Ok(exports)
}

// A macro reaches all code below it, which in a bundle includes the snippets.
fn refuse_leaking_macros(solution: &[Token], snippets: &Snippets) -> Result<()> {
    let mut outside_functions = items::top_level(solution);
    outside_functions.retain(|item| !matches!(item.kind(), "fn" | "impl"));
    for own in outside_functions.iter().flat_map(|item| items::macro_names(item.code())) {
        for (snippet, code) in snippets {
            let is_own = |token: &Token| token.name() == own.name();
            let is_bare_call = |at| is_macro_call(code, at) && text_before(code, at) != "::";
            let first_call = (0..code.len()).find(|&at| is_own(&code[at]) && is_bare_call(at));
            if first_call.is_some_and(|at| !items::macro_names(&code[..at]).any(is_own)) {
                let cause = format!("would replace the one that `{snippet}` calls: rename it");
                return Err(own.refuse(&format!("in a bundle, this {}! {cause}", own.text)));
            }
        }
    }
    Ok(())
}

fn macro_notes<'a>(sources: impl Iterator<Item = &'a Vec<Token>>) -> Vec<String> {
    let calls = |it: &'a Vec<Token>| it.iter().enumerate().filter(|at| is_macro_call(it, at.0));
    let mut unseen = BTreeSet::from(PLACE_MACROS);
    let firsts = sources.flat_map(calls).map(|it| it.1).filter(|call| unseen.remove(call.name()));
    let words = |call: &Token| format!("{}! may give another value on the judge", call.text);
    firsts.map(|call| format!("note: {}", call.remark(&words(call)))).collect()
}
