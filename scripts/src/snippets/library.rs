//! The snippets: each `mod` line of `shared/src/lib.rs`, and what each one needs.

use super::paths::{self, Reference};
use crate::basics::Result;
use crate::syntax::items::{self, Item};
use crate::syntax::lexer::{Gap, Token};
use crate::syntax::load;
use crate::syntax::tokens::{contains, places, text};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The pattern of tokens that starts the attribute.
pub const MACRO_EXPORT: &str = "# [ macro_export";

/// The comment in `lib.rs` that parts the library's snippets from the user's.
const OWN_SNIPPETS_FOLLOW: &str = "// Your own snippets go below.";

/// The tokens of some snippets, by each one's name as `lib.rs` spells it.
pub type Snippets = BTreeMap<String, Vec<Token>>;

/// The crate `shared`, from whose source each snippet is read when it is needed.
pub struct Library {
    declarations: Vec<Declaration>,
    folder: PathBuf,
    /// These two take a reading of every snippet, so they are filled only on demand.
    readable: OnceCell<Snippets>,
    exporters: OnceCell<BTreeMap<String, String>>,
}

/// A `mod` line of `lib.rs`.
struct Declaration {
    name: Token,
    /// From its `#[path]`, if it has one.
    file: Option<PathBuf>,
    /// `#[doc(hidden)]` marks a snippet that only other snippets call.
    is_hidden: bool,
    /// Whether it stands above the comment `OWN_SNIPPETS_FOLLOW`.
    is_above_own: bool,
}

impl Declaration {
    fn read(item: &Item, is_above_own: bool) -> Self {
        let attributes = item.before_keyword();
        let path_attribute = places(attributes, "# [ path =").first().copied();
        Self {
            name: item.after_keyword()[0].clone(),
            // The literal follows the four tokens of that pattern.
            file: path_attribute.map(|at| text(attributes, at + 4).trim_matches('"').into()),
            is_hidden: contains(attributes, "# [ doc ( hidden"),
            is_above_own,
        }
    }
}

impl Library {
    pub fn open(root: &Path) -> Result<Self> {
        let folder = root.join("shared/src");
        let tokens = load::without_modules(&folder.join("lib.rs"))?;
        let first_own = tokens.iter().position(|token| {
            token.before.iter().any(|gap| gap.text().trim_end() == OWN_SNIPPETS_FOLLOW)
        });
        let mut declarations = Vec::new();
        for item in items::top_level(&tokens) {
            if item.kind() == "mod" && text(&tokens, item.keyword + 2) == ";" {
                let is_above_own = first_own.is_some_and(|first_own| item.span.start < first_own);
                declarations.push(Declaration::read(&item, is_above_own));
            }
        }
        Ok(Self { declarations, folder, readable: OnceCell::new(), exporters: OnceCell::new() })
    }

    /// The snippets that are offered. A hidden one is still found by its name.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let offered = self.declarations.iter().filter(|snippet| !snippet.is_hidden);
        offered.map(|snippet| snippet.name.text.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// Whether the snippet is one of ours. Those stand above the user's, and each has a `#[path]`.
    pub fn is_built_in(&self, name: &str) -> bool {
        self.find(name).is_some_and(|snippet| snippet.is_above_own && snippet.file.is_some())
    }

    /// The folder within `shared/src` that a snippet's `#[path]` names.
    pub fn folder_of(&self, name: &str) -> Option<&str> {
        let file = self.find(name)?.file.as_ref()?;
        file.parent()?.to_str().filter(|folder| !folder.is_empty())
    }

    /// The first paragraph of a snippet's header.
    pub fn purpose(&self, name: &str) -> Result<String> {
        let tokens = self.load(self.require(name)?)?;
        let header: String = tokens[0].before.iter().map(Gap::text).collect();
        let comments = header.trim().lines().map_while(|line| line.strip_prefix("//"));
        let lines = comments.map(|line| line.trim_start_matches(['!', '/']).trim());
        let paragraph: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        Ok(paragraph.join(" "))
    }

    /// Every snippet that can be read. A broken one must stop only the code that needs it.
    pub fn readable(&self) -> &Snippets {
        self.readable.get_or_init(|| {
            let mut snippets = Snippets::new();
            for snippet in &self.declarations {
                if let Ok(tokens) = self.load(snippet) {
                    snippets.insert(snippet.name.text.clone(), tokens);
                }
            }
            snippets
        })
    }

    /// The snippets of these names, and all that they need in turn.
    pub fn gather_named(&self, names: &[String]) -> Result<Snippets> {
        let mut references = Vec::new();
        for name in names {
            references.push(Reference::Module(self.require(name)?.name.clone()));
        }
        self.gather(references)
    }

    /// The snippets that the references mean, and all that they need in turn.
    pub fn gather(&self, mut references: Vec<Reference>) -> Result<Snippets> {
        let mut snippets = Snippets::new();
        while let Some(reference) = references.pop() {
            for snippet in self.meant_by(&reference)? {
                if !snippets.contains_key(&snippet.name.text) {
                    let tokens = self.load(snippet)?;
                    references.extend(paths::from_snippet(&tokens)?);
                    snippets.insert(snippet.name.text.clone(), tokens);
                }
            }
        }
        Ok(snippets)
    }

    /// The snippet of that name, and the one that exports a macro of that name.
    fn meant_by(&self, reference: &Reference) -> Result<Vec<&Declaration>> {
        let word = reference.word();
        let mut meant = Vec::new();
        meant.extend(self.find(word.name()));
        if !matches!(reference, Reference::Module(_)) {
            meant.extend(self.exporter_of(word.name()));
        }
        if meant.is_empty() && !matches!(reference, Reference::Possible(_)) {
            return Err(word.error(&format!("`{}` is no snippet and no exported macro", word.text)));
        }
        Ok(meant)
    }

    fn exporter_of(&self, macro_name: &str) -> Option<&Declaration> {
        self.exporters().get(macro_name).and_then(|snippet| self.find(snippet))
    }

    /// For each exported macro, the name of the snippet that holds it.
    fn exporters(&self) -> &BTreeMap<String, String> {
        self.exporters.get_or_init(|| {
            let mut exporters = BTreeMap::new();
            for (snippet, tokens) in self.readable() {
                for name in exported_macros(tokens) {
                    exporters.insert(name.to_owned(), snippet.clone());
                }
            }
            exporters
        })
    }

    fn load(&self, snippet: &Declaration) -> Result<Vec<Token>> {
        let Some(file) = &snippet.file else { return load::module(&self.folder, &snippet.name) };
        // To rustc, the modules of a file that a `#[path]` names lie beside that file.
        let file = self.folder.join(file);
        load::with_modules(&file, file.parent().unwrap_or(&self.folder))
    }

    fn find(&self, name: &str) -> Option<&Declaration> {
        self.declarations.iter().find(|snippet| snippet.name.name() == without_raw_mark(name))
    }

    fn require(&self, name: &str) -> Result<&Declaration> {
        self.find(name).ok_or_else(|| {
            let all: Vec<_> = self.names().collect();
            format!("no snippet is named {name:?}. These are: {}", all.join(" ")).into()
        })
    }
}

/// The names of the macros that have `#[macro_export]`.
pub fn exported_macros(tokens: &[Token]) -> impl Iterator<Item = &str> {
    places(tokens, MACRO_EXPORT).into_iter().filter_map(|at| Item::at(tokens, at).name())
}

/// `match` for `r#match`, as `Token::name` gives it.
pub fn without_raw_mark(name: &str) -> &str {
    name.trim_start_matches("r#")
}
