//! The snippets: each `mod` line of `shared/src/lib.rs`, and what each one needs.

use super::paths::{self, Reference};
use crate::basics::Result;
use crate::syntax::items::{self, mentions, reads, text, text_before, Item};
use crate::syntax::lexer::{Gap, Token};
use crate::syntax::load;
use crate::syntax::render::{render, Comments, Indent};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub const MACRO_EXPORT: &str = "# [ macro_export";

pub struct Library {
    declared: Vec<Declared>,
    folder: PathBuf,
}

struct Declared {
    name: Token,
    /// From its `#[path]`, if it has one.
    file: Option<PathBuf>,
    /// `#[doc(hidden)]` marks one that only other snippets call.
    is_hidden: bool,
}

/// A snippet as it is pasted.
pub struct Module {
    pub name: String,
    pub code: String,
}

/// Snippets by name, each with its tokens.
pub type Snippets = BTreeMap<String, Vec<Token>>;

impl Library {
    pub fn open(root: &Path) -> Result<Self> {
        let folder = root.join("shared/src");
        let tokens = load::shallow(&folder.join("lib.rs"))?;
        let modules = items::top_level(&tokens).into_iter().filter(|it| it.kind() == "mod");
        let modules = modules.filter(|it| text(&tokens, it.keyword + 2) == ";");
        let declared = modules.map(|item| {
            let find = |attribute| item.span.clone().find(|&at| reads(&tokens, at, attribute));
            let file = find("# [ path =").map(|at| text(&tokens, at + 4).trim_matches('"').into());
            let is_hidden = find("# [ doc ( hidden").is_some();
            Declared { name: tokens[item.keyword + 1].clone(), file, is_hidden }
        });
        Ok(Self { declared: declared.collect(), folder })
    }

    /// Those that are offered. A hidden one is still found by its name.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.declared.iter().filter(|it| !it.is_hidden).map(|it| it.name.text.as_str())
    }

    /// Where in `shared/src` its `#[path]` puts a snippet.
    pub fn folder_of(&self, name: &str) -> Option<&str> {
        self.find(name).ok()?.file.as_ref()?.parent()?.to_str().filter(|folder| !folder.is_empty())
    }

    /// The first paragraph of a snippet's header.
    pub fn purpose(&self, name: &str) -> Result<String> {
        let tokens = self.load(self.find(name)?)?;
        let gaps = tokens[0].before.iter().map(|(Gap::Comment(text) | Gap::Space(text))| text);
        let header = gaps.map(String::as_str).collect::<String>();
        let lines = header.trim().lines().map_while(|line| line.strip_prefix("//"));
        let lines = lines.map(|line| line.trim_start_matches(['!', '/']).trim());
        Ok(lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" "))
    }

    /// The snippets and those that they need, as modules that stand side by side in any file.
    pub fn paste(&self, names: &[String], bare: bool) -> Result<Vec<Module>> {
        let wanted = names.iter().map(|name| Ok(Reference::Module(self.find(name)?.name.clone())));
        let mut snippets: Vec<_> =
            self.gather(wanted.collect::<Result<_>>()?)?.into_iter().collect();
        snippets.sort_by_key(|(name, _)| !names.contains(name));
        let comments = if bare { Comments::Drop } else { Comments::Keep };
        let modules = snippets.into_iter().map(|(name, mut tokens)| {
            for gap in tokens.iter_mut().flat_map(|token| &mut token.before) {
                if let Gap::Comment(example) = gap {
                    *example = example.replace("shared::", "crate::");
                }
            }
            let body = render(&tokens, comments, Indent::Deeper);
            Module { code: format!("#[allow(unused)]\npub mod {name} {{\n{body}}}\n"), name }
        });
        Ok(modules.collect())
    }

    /// What a solution names, all that that needs, and the snippets that add to their types.
    pub fn gather_for(&self, solution: &[Token]) -> Result<Snippets> {
        let mut snippets = self.gather(paths::from_solution(solution)?)?;
        let all = self.declared.iter().filter_map(|it| Some((it, self.load(it).ok()?)));
        let all = Vec::from_iter(all);
        while let Some((it, _)) = all.iter().find(|(it, code)| {
            !snippets.contains_key(&it.name.text) && adds_to(it, code, &snippets, solution)
        }) {
            snippets.extend(self.gather(vec![Reference::Module(it.name.clone())])?);
        }
        Ok(snippets)
    }

    /// What the references name, and all that it needs in turn.
    pub fn gather(&self, mut references: Vec<Reference>) -> Result<Snippets> {
        let mut snippets = Snippets::new();
        let exporters = std::cell::LazyCell::new(|| self.exporters());
        while let Some(reference) = references.pop() {
            let word = reference.word();
            let mut found = Vec::from_iter(self.find(word.name()).ok());
            if !matches!(reference, Reference::Module(_)) {
                found.extend(exporters.get(word.name()));
            }
            if found.is_empty() && !matches!(reference, Reference::Possible(_)) {
                let cause = format!("`{}` is no snippet and no exported macro", word.text);
                return Err(word.refuse(&cause));
            }
            for snippet in found {
                if !snippets.contains_key(&snippet.name.text) {
                    let tokens = self.load(snippet)?;
                    references.extend(paths::from_snippet(&tokens)?);
                    snippets.insert(snippet.name.text.clone(), tokens);
                }
            }
        }
        Ok(snippets)
    }

    fn load(&self, snippet: &Declared) -> Result<Vec<Token>> {
        let Some(file) = &snippet.file else { return load::module(&self.folder, &snippet.name) };
        // To rustc, the modules of such a file lie beside it.
        let file = self.folder.join(file);
        load::deep(&file, file.parent().unwrap_or(&self.folder))
    }

    fn find(&self, name: &str) -> Result<&Declared> {
        let found =
            self.declared.iter().find(|known| known.name.name() == name.trim_start_matches("r#"));
        let all = || self.names().collect::<Vec<_>>().join(" ");
        Ok(found.ok_or_else(|| format!("no snippet is named {name:?}. These are: {}", all()))?)
    }

    // For each exported macro, the snippet that holds it.
    fn exporters(&self) -> BTreeMap<String, &Declared> {
        let mut exporters = BTreeMap::new();
        for snippet in &self.declared {
            let tokens = self.load(snippet).unwrap_or_default();
            exporters.extend(exported_macros(&tokens).map(|name| (name.to_owned(), snippet)));
        }
        exporters
    }
}

pub fn exported_macros(tokens: &[Token]) -> impl Iterator<Item = &str> {
    items::places(tokens, MACRO_EXPORT).into_iter().filter_map(|at| items::item(tokens, at).name())
}

// Whether it has an impl for a type or a trait of `snippets`, which works without being named.
fn adds_to(snippet: &Declared, code: &[Token], snippets: &Snippets, solution: &[Token]) -> bool {
    let users = || snippets.values().map(Vec::as_slice).chain([solution]);
    let is_named = |name: &str| users().any(|by| mentions(by, name));
    let is_used = |it: &Item| it.name().is_none_or(is_named);
    let is_kind = |it: &Token| matches!(it.name(), "struct" | "enum" | "trait" | "type");
    let is_own = |it: &Token| code.windows(2).any(|two| two[1].text == it.text && is_kind(&two[0]));
    let is_type = |word: &&Token| word.text.starts_with(char::is_uppercase);
    let is_offered = |word: &Token| {
        let mut named = snippets.iter().filter(|it| mentions(code, it.0.trim_start_matches("r#")));
        is_type(&word) && named.any(|it| offers(it.1, word.name()))
    };
    // One with a folder and other uses, as all of ours, doesn't come for a type that nobody names.
    let is_eager = snippet.file.is_none() || !mentions(code, "pub");
    items::impls(code).any(|item| {
        let is_called = || match item.header().split(|word| word.text == "for").nth(1) {
            Some(target) => {
                is_eager || target.iter().find(is_type).is_none_or(|it| is_named(&it.text))
            }
            None => item.members().iter().any(is_used),
        };
        !item.header().iter().any(is_own) && item.header().iter().any(is_offered) && is_called()
    })
}

fn offers(code: &[Token], name: &str) -> bool {
    let hands_on = |it: &Item| it.kind() == "use" && mentions(it.code(), name);
    let is_it = |it: &Item| text(code, it.keyword + 1) == name || hands_on(it);
    items::top_level(code).iter().any(|it| text_before(code, it.keyword) == "pub" && is_it(it))
}
