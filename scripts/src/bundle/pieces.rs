//! Cuts the snippets into pieces, and says by which words each piece is put to use.

use super::names::Names;
use super::owners::ImplHeader;
use crate::snippets::library::{Snippets, MACRO_EXPORT};
use crate::syntax::imports::{imports, Import};
use crate::syntax::items::{self, Item};
use crate::syntax::lexer::Token;
use crate::syntax::reach::{words, Condition, Part, Qualified, Word};
use crate::syntax::tokens::{contains, macro_names, mentions, places, text};
use std::ops::Range;

/// Any other attribute, such as `no_mangle`, may put an item to use without its name.
const INERT_ATTRIBUTES: [&str; 8] =
    ["allow", "cold", "derive", "doc", "inline", "must_use", "repr", "track_caller"];

/// An item, a member of an impl, or one name of a `use`.
pub struct Piece {
    pub part: Part,
    /// The names of one `use` share their place.
    pub place: Place,
    /// For such a name, a `use` of it alone.
    pub import: Option<String>,
}

/// Where in the snippets a piece stands.
#[derive(PartialEq)]
pub struct Place {
    pub snippet: String,
    pub span: Range<usize>,
}

/// The solution as one piece that is always needed, and then the pieces of each snippet in order.
pub fn cut(snippets: &Snippets, solution: &[Token]) -> Vec<Piece> {
    let survey = Survey::new(snippets, solution);
    let mut pieces = vec![Cutter::new("", solution, &survey).piece(0..solution.len(), Vec::new())];
    for (snippet, code) in snippets {
        let cutter = Cutter::new(snippet, code, &survey);
        for item in items_of_all_modules(items::top_level(code)) {
            pieces.extend(cutter.cut(&item));
        }
    }
    pieces
}

/// What holds for all the snippets together.
struct Survey<'a> {
    names: Names,
    items: Vec<Item<'a>>,
    macros: Vec<&'a str>,
    /// A macro that is exported or handed on may name anything, in any module that calls it.
    has_exports: bool,
    /// A glob may import a trait without its name.
    has_globs: bool,
}

impl<'a> Survey<'a> {
    fn new(snippets: &'a Snippets, solution: &[Token]) -> Self {
        let mut items = Vec::new();
        let mut macros = Vec::new();
        for code in snippets.values() {
            items.extend(items_of_all_modules(items::top_level(code)));
            macros.extend(macro_names(code).map(Token::name));
        }
        let has_exports = snippets.values().any(|code| {
            contains(code, MACRO_EXPORT) || macros.iter().any(|name| has_use_with(code, name))
        });
        let has_globs =
            has_use_with(solution, "*") || snippets.values().any(|code| has_use_with(code, "*"));
        Self { names: Names::new(snippets), items, macros, has_exports, has_globs }
    }

    /// The names of the members of the traits called `name`. `None` if a macro declares some.
    fn trait_members(&self, name: &str) -> Option<Vec<&'a str>> {
        self.items
            .iter()
            .filter(|item| item.kind() == "trait" && declared_name(item) == Some(name))
            .flat_map(Item::members)
            .map(|member| member.name())
            .collect()
    }

    /// Whether `code` names a macro of any snippet.
    fn mentions_a_macro(&self, code: &[Token]) -> bool {
        self.macros.iter().any(|name| mentions(code, name))
    }

    /// Whether the item matters only to code that names it. An impl or an export within it would
    /// hold everywhere, even from a function that never runs, and a macro may expand to either.
    fn is_contained(&self, item: &Item) -> bool {
        let has_inner_impl = items::impls(item.code()).len() > usize::from(item.kind() == "impl");
        let has_macro = self.mentions_a_macro(item.code());
        has_only_inert_attributes(item.code()) && !has_inner_impl && !has_macro
    }
}

/// Cuts up one snippet.
struct Cutter<'a> {
    snippet: &'a str,
    code: &'a [Token],
    qualified: Qualified,
    survey: &'a Survey<'a>,
}

impl<'a> Cutter<'a> {
    fn new(snippet: &'a str, code: &'a [Token], survey: &'a Survey<'a>) -> Self {
        let builds_paths =
            contains(code, ". $") || contains(code, ":: $") || has_use_with(code, "$");
        let has_a_macro = mentions(code, "macro_rules") || survey.mentions_a_macro(code);
        let qualified = if survey.has_exports || builds_paths || has_use_with(code, "*") {
            Qualified::All
        } else if has_a_macro {
            Qualified::AsWritten
        } else {
            Qualified::OutsideFields
        };
        Self { snippet, code, qualified, survey }
    }

    fn piece(&self, span: Range<usize>, conditions: Vec<Condition>) -> Piece {
        let words = words(&self.code[span.clone()], self.snippet, self.qualified);
        let place = Place { snippet: self.snippet.to_owned(), span };
        Piece { part: Part { conditions, words }, place, import: None }
    }

    fn cut(&self, item: &Item) -> Vec<Piece> {
        let has_attribute = text(item.code(), 0) == "#";
        match item.kind() {
            "use" if !has_attribute => {
                imports(item).iter().map(|import| self.import_piece(item, import)).collect()
            }
            "impl" => self.cut_impl(item),
            _ => vec![self.item_piece(item)],
        }
    }

    fn item_piece(&self, item: &Item) -> Piece {
        let mut conditions = Vec::new();
        if let Some(name) = declared_name(item)
            && !matches!(name, "_" | "main")
            && self.survey.is_contained(item)
        {
            conditions.extend(self.use_of(name, item));
        }
        self.piece(item.span.clone(), conditions)
    }

    fn import_piece(&self, statement: &Item, import: &Import) -> Piece {
        let mut conditions = Vec::new();
        if self.is_understood(import) {
            conditions.extend(self.use_of(import.name(), statement));
        }
        let words = words(&import.path, self.snippet, Qualified::AsWritten);
        let visibility: String =
            statement.before_keyword().iter().map(|token| format!("{} ", token.text)).collect();
        Piece {
            part: Part { conditions, words },
            place: Place { snippet: self.snippet.to_owned(), span: statement.span.clone() },
            import: Some(visibility + &import.statement()),
        }
    }

    /// Whether it imports a snippet, or one of a snippet's items under that item's own name. Any
    /// other import may be of a trait whose methods we don't know.
    fn is_understood(&self, import: &Import) -> bool {
        let name = import.name();
        let is_snippet = import.path.len() == 3 && name.starts_with(char::is_lowercase);
        let is_item = self.survey.items.iter().any(|item| declared_name(item) == Some(name));
        matches!(text(&import.path, 0), "super" | "crate")
            && (is_snippet || is_item)
            && !mentions(&import.path, "as")
            && !self.survey.macros.contains(&name)
    }

    /// An impl is needed once its trait and its type are. One with no trait is cut into members.
    fn cut_impl(&self, item: &Item) -> Vec<Piece> {
        let header = ImplHeader::new(self.snippet, item);
        let mut owners_are_used = Vec::new();
        if self.survey.is_contained(item) {
            for owner in header.owners(&self.survey.names) {
                let any_of = vec![Word::within(&owner.snippet, &owner.name)];
                owners_are_used.push(Condition { any_of });
            }
        }
        if header.has_trait() {
            return vec![self.piece(item.span.clone(), owners_are_used)];
        }
        let piece_for = |span: Range<usize>, members: &[Item]| {
            let mut conditions = owners_are_used.clone();
            conditions.extend(self.call_of_any(members));
            self.piece(span, conditions)
        };
        // The header and the closing brace stay as long as any member does.
        let members = item.members();
        let mut pieces = vec![piece_for(item.span.start..item.body().start, &members)];
        for member in &members {
            pieces.push(piece_for(member.span.clone(), std::slice::from_ref(member)));
        }
        pieces.push(piece_for(item.body().end..item.span.end, &members));
        pieces
    }

    /// The condition that one of these members is called. `None` if one may matter without that.
    fn call_of_any(&self, members: &[Item]) -> Option<Condition> {
        let mut any_of = Vec::new();
        for member in members {
            if !self.survey.is_contained(member) {
                return None;
            }
            any_of.push(Word::qualified(member.name()?));
        }
        Some(Condition { any_of })
    }

    /// The condition that `name`, which `item` declares or imports, is used. A trait is also used
    /// through its members, so there is no such condition where those are not known.
    fn use_of(&self, name: &str, item: &Item) -> Option<Condition> {
        let is_public = mentions(item.before_keyword(), "pub");
        let mut any_of = vec![Word::within(self.snippet, name)];
        if is_public || self.survey.has_exports {
            any_of.push(Word::qualified(name));
        }
        for member in self.survey.trait_members(name)? {
            any_of.push(Word::within(self.snippet, member));
            if (is_public && self.survey.has_globs) || self.survey.has_exports {
                any_of.push(Word::qualified(member));
            }
        }
        Some(Condition { any_of })
    }
}

/// The items, with each module's own items in the place of that module.
fn items_of_all_modules(items: Vec<Item>) -> Vec<Item> {
    let mut all = Vec::new();
    for item in items {
        if item.kind() == "mod" {
            all.extend(items_of_all_modules(item.members()));
        } else {
            all.push(item);
        }
    }
    all
}

/// As `Item::name`, but a trait has one too.
fn declared_name<'a>(item: &Item<'a>) -> Option<&'a str> {
    match item.kind() {
        "trait" => item.header().get(1).map(Token::name),
        _ => item.name(),
    }
}

fn has_use_with(code: &[Token], word: &str) -> bool {
    items::with_keyword(code, "use").iter().any(|statement| mentions(statement.code(), word))
}

pub fn has_only_inert_attributes(code: &[Token]) -> bool {
    places(code, "#").iter().all(|at| INERT_ATTRIBUTES.contains(&text(code, at + 2)))
}
