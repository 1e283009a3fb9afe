//! Joins a solution and its snippets, which follow it inside `mod shared`.

use crate::basics::Result;
use crate::snippets::library::{exported_macros, without_raw_mark, Snippets, MACRO_EXPORT};
use crate::snippets::paths;
use crate::syntax::code::Code;
use crate::syntax::edit;
use crate::syntax::items::{self, Item};
use crate::syntax::lexer::Token;
use crate::syntax::render::{Comments, Indent};
use crate::syntax::tokens::{inline_modules, is_macro_call, macro_names, mentions, modules_around};
use crate::syntax::tokens::{places, skip, skip_inner_attributes, text, text_before};

pub fn join(mut solution: Vec<Token>, snippets: Snippets) -> Result<Code> {
    refuse_leaking_macros(&solution, &snippets)?;
    if paths::from_solution(&solution)?.is_empty() {
        return Ok(Code::new(solution, Comments::Keep, Indent::Same));
    }
    redirect_solution(&mut solution)?;
    let mut code = Code::new(solution, Comments::Keep, Indent::Same);
    code.append(modules(snippets)?.within("\n#[allow(unused)]\nmod shared")?);
    Ok(code)
}

/// At the top of the file, `shared::` finds the module as it found the crate. The solution's own
/// modules must import it.
fn redirect_solution(tokens: &mut Vec<Token>) -> Result<()> {
    paths::redirect_global(tokens);
    // A macro from outside a module may expand to such a path inside it.
    let has_macros = mentions(tokens, "macro_rules");
    for module in inline_modules(tokens).into_iter().rev() {
        let start = module.body.start;
        // The imports of the modules inside this one have moved its end.
        let end = skip(tokens, start - 1);
        if has_macros || mentions(&tokens[start..end], "shared") {
            let at = skip_inner_attributes(tokens, start);
            let import = "\n    #[allow(unused_imports)]\n    use crate::shared::{self};";
            edit::insert(tokens, at, import)?;
        }
    }
    Ok(())
}

/// What stands inside `mod shared`.
fn modules(snippets: Snippets) -> Result<Code> {
    let macros: Vec<String> =
        snippets.values().flat_map(|code| exported_macros(code)).map(str::to_owned).collect();
    let mut code = Code::default();
    for (name, mut tokens) in snippets {
        redirect_snippet(&mut tokens, &macros)?;
        let exports = localise_macros(&mut tokens, &name)?;
        let body = Code::new(tokens, Comments::Drop, Indent::Tight);
        code.append(body.within(&format!("pub mod {name}"))?);
        code.append(Code::generated(&exports)?);
    }
    Ok(code)
}

/// Makes a snippet's paths and visibilities mean in `mod shared` what they meant in the crate.
fn redirect_snippet(tokens: &mut Vec<Token>, exported_macros: &[String]) -> Result<()> {
    for at in places(tokens, "crate ::").into_iter().rev() {
        edit::insert(tokens, at + 1, "::shared")?;
    }
    // If the solution could see such a method, it would win over one of the solution's traits.
    for at in places(tokens, "pub ( crate )") {
        tokens[at + 2].text = "in crate::shared".to_owned();
    }
    // A macro that is no longer exported can be handed on only within the crate.
    for at in places(tokens, "pub use") {
        let statement = Item::at(tokens, at).code();
        if exported_macros.iter().any(|name| mentions(statement, name)) {
            tokens[at].text = "pub(crate)".to_owned();
        }
    }
    Ok(())
}

/// `#[macro_export]` would put a macro at the top of the bundle, where the solution's import of it
/// would collide with it. Instead each module hands the macro up to its parent, under a name that
/// the module's own imports can't have. Returns the lines by which `mod shared` takes them over.
fn localise_macros(tokens: &mut Vec<Token>, snippet: &str) -> Result<String> {
    let mut exports = String::new();
    while let Some(&attribute) = places(tokens, MACRO_EXPORT).first() {
        let definition = Item::at(tokens, attribute);
        let definition_end = definition.span.end;
        let name = text(tokens, definition.keyword + 2).to_owned();
        let alias = format!("exported_{}", without_raw_mark(&name));
        for module in modules_around(tokens, attribute) {
            let export = format!("\npub(crate) use self::{}::{alias};", text(tokens, module.name));
            edit::insert(tokens, module.body.end + 1, &export)?;
        }
        edit::insert(tokens, definition_end, &format!("\npub(crate) use {name} as {alias};"))?;
        let attribute_end = skip(tokens, attribute + 1);
        edit::remove(tokens, attribute..attribute_end);
        exports += &format!("pub(crate) use self::{snippet}::{alias} as {name};\n");
    }
    Ok(exports)
}

/// A macro reaches all code below it, which in a bundle includes the snippets.
fn refuse_leaking_macros(solution: &[Token], snippets: &Snippets) -> Result<()> {
    let mut outside_functions = items::top_level(solution);
    outside_functions.retain(|item| !matches!(item.kind(), "fn" | "impl"));
    for own in outside_functions.iter().flat_map(|item| macro_names(item.code())) {
        for (snippet, code) in snippets {
            if calls_outer_macro(code, own.name()) {
                let cause = format!("would replace the one that `{snippet}` calls: rename it");
                return Err(own.error(&format!("in a bundle, this {}! {cause}", own.text)));
            }
        }
    }
    Ok(())
}

/// Whether the code calls a macro by this name alone, before it has defined one itself.
fn calls_outer_macro(code: &[Token], name: &str) -> bool {
    let first_call = (0..code.len()).find(|&at| {
        code[at].name() == name && is_macro_call(code, at) && text_before(code, at) != "::"
    });
    let Some(first_call) = first_call else { return false };
    !macro_names(&code[..first_call]).any(|defined| defined.name() == name)
}
