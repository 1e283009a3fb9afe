//! Cuts the snippets into pieces, and says by which words each one is put to use.

use crate::snippets::library::{Snippets, MACRO_EXPORT};
use crate::syntax::imports::{imports, Import};
use crate::syntax::items::{self, mentions, places, siblings, text, text_before, Item};
use crate::syntax::lexer::Token;
use crate::syntax::reach::{words, Part, Word};
use std::ops::Range;

/// Any other attribute, such as `no_mangle`, may put an item to use without its name.
const INERT_ATTRIBUTES: &str = "allow cold derive doc inline must_use repr track_caller";

pub struct Piece {
    pub part: Part,
    /// Its snippet, and its tokens there. The names of one `use` share these.
    pub place: (String, Range<usize>),
    /// For such a name, a `use` of it alone.
    pub import: String,
}

struct Cutter<'a> {
    snippet: &'a str,
    code: &'a [Token],
    is_loose: bool,
    /// A macro that is exported or handed on may name anything, in any module that calls it.
    has_exports: bool,
    /// A glob may import a trait without its name.
    has_globs: bool,
    /// Those of all snippets.
    items: &'a [Item<'a>],
    macros: &'a [&'a str],
}

pub fn pieces(snippets: &Snippets, solution: &[Token]) -> Vec<Piece> {
    let all = || snippets.values().map(Vec::as_slice);
    let items = &Vec::from_iter(all().flat_map(items::top_level).flat_map(unnested));
    let macros = &Vec::from_iter(all().flat_map(items::macro_names).map(Token::name));
    let has = |code, pattern| !places(code, pattern).is_empty();
    let hands_on = |code| macros.iter().any(|name| has_use_with(code, name));
    let has_exports = all().any(|code| has(code, MACRO_EXPORT) || hands_on(code));
    let has_globs = all().chain([solution]).any(|code| has_use_with(code, "*"));
    let cutter = |snippet, code| {
        let builds_paths = has(code, ". $") || has(code, ":: $") || has_use_with(code, "$");
        let is_loose = has_exports || has_use_with(code, "*") || builds_paths;
        Cutter { snippet, code, is_loose, has_exports, has_globs, items, macros }
    };
    let mut pieces = vec![cutter("", solution).piece(0..solution.len(), Vec::new())];
    for (snippet, code) in snippets {
        let (cutter, own) = (cutter(snippet, code), items::top_level(code));
        pieces.extend(own.into_iter().flat_map(unnested).flat_map(|item| cutter.cut(&item)));
    }
    pieces
}

fn has_use_with(code: &[Token], word: &str) -> bool {
    places(code, "use").into_iter().any(|at| mentions(items::item(code, at).code(), word))
}

fn unnested(item: Item) -> Vec<Item> {
    match item.kind() {
        "mod" => item.members().into_iter().flat_map(unnested).collect(),
        _ => vec![item],
    }
}

impl Cutter<'_> {
    fn piece(&self, span: Range<usize>, needs: Vec<Vec<Word>>) -> Piece {
        let holds = words(&self.code[span.clone()], self.snippet, self.is_loose);
        let place = (self.snippet.to_owned(), span);
        Piece { part: Part { needs, holds }, place, import: String::new() }
    }

    fn cut(&self, item: &Item) -> Vec<Piece> {
        let is_named = |name: &&str| !matches!(*name, "_" | "main") && self.is_contained(item);
        match item.kind() {
            "use" if text(item.code(), 0) != "#" => self.cut_use(item),
            "impl" => self.cut_impl(item),
            _ => {
                let needs = declared(item).filter(is_named).map(|name| self.uses(name, item));
                vec![self.piece(item.span.clone(), Vec::from_iter(needs))]
            }
        }
    }

    fn cut_use(&self, item: &Item) -> Vec<Piece> {
        let visibility = self.code[item.span.start..item.keyword].iter().map(|it| &*it.text);
        let visibility = String::from_iter(visibility.flat_map(|word| [word, " "]));
        let piece = |import: Import| {
            let (path, name) = (&import.path, import.path.last().map_or("", Token::name));
            // Any other name may be that of a trait whose methods we don't know.
            let is_declared = self.items.iter().any(|it| declared(it) == Some(name));
            let is_known = matches!(text(path, 0), "super" | "crate")
                && (is_declared || (path.len() == 3 && name.starts_with(char::is_lowercase)))
                && !(mentions(path, "as") || self.macros.contains(&name));
            let needs = Vec::from_iter(is_known.then(|| self.uses(name, item)));
            let part = Part { needs, holds: words(path, self.snippet, false) };
            let place = (self.snippet.to_owned(), item.span.clone());
            Piece { part, place, import: visibility.clone() + &import.statement() }
        };
        imports(&self.code[item.keyword + 1..item.span.end - 1]).into_iter().map(piece).collect()
    }

    // It is of use only with its own type and trait. An inherent one is cut into its members.
    fn cut_impl(&self, item: &Item) -> Vec<Piece> {
        let owners = owners(item, self.code).into_iter().filter(|_| self.is_contained(item));
        let within = |name: &str| vec![Word::Within(self.snippet.into(), name.into())];
        let (owners, body) = (Vec::from_iter(owners.map(within)), item.body());
        if mentions(item.header(), "for") {
            return vec![self.piece(item.span.clone(), owners)];
        }
        let call =
            |it: &Item| Some(Word::Qualified(it.name().filter(|_| self.is_contained(it))?.into()));
        // The braces stay as long as any member does.
        let piece = |span, members: &[Item]| {
            let calls = Option::from_iter(members.iter().map(call));
            self.piece(span, owners.iter().cloned().chain(calls).collect())
        };
        let members = item.members();
        let mut pieces = vec![piece(item.span.start..body.start, &members)];
        pieces.extend(members.chunks(1).map(|one| piece(one[0].span.clone(), one)));
        pieces.push(piece(body.end..item.span.end, &members));
        pieces
    }

    // The words that use a name which `item` declares or imports. A trait's members count too.
    fn uses(&self, name: &str, item: &Item) -> Vec<Word> {
        let traits =
            self.items.iter().filter(|it| it.kind() == "trait" && declared(it) == Some(name));
        let members = traits.flat_map(Item::members).filter_map(|it| it.name());
        let is_public = mentions(&self.code[item.span.start..item.keyword], "pub");
        let mut uses = Vec::new();
        for word in members.chain([name]) {
            let is_open = self.has_exports || (is_public && (word == name || self.has_globs));
            uses.push(Word::Within(self.snippet.into(), word.into()));
            uses.extend(is_open.then(|| Word::Qualified(word.into())));
        }
        uses
    }

    // An impl or an export holds everywhere, even from a function that never runs.
    fn is_contained(&self, item: &Item) -> bool {
        has_inert_attributes(item.code())
            && items::impls(item.code()).count() <= usize::from(item.kind() == "impl")
            && !self.macros.iter().any(|name| mentions(item.code(), name))
    }
}

fn declared<'a>(item: &Item<'a>) -> Option<&'a str> {
    item.name().or((item.kind() == "trait").then(|| item.header()[1].name()))
}

/// Of the type and the trait of an impl, those that its own snippet declares. Parameters, bounds
/// and paths don't count, so `impl<T: Ord> Fold<Sum> for std::ops::Range<T>` gives only `Fold`.
pub fn owners<'a>(item: &Item<'a>, snippet: &[Token]) -> Vec<&'a str> {
    let is_kind = |word: &Token| matches!(word.name(), "struct" | "enum" | "trait");
    let is_own = |name| snippet.windows(2).any(|it| is_kind(&it[0]) && it[1].name() == name);
    let (header, mut depth) = (item.header().split_last().map_or(&[][..], |it| it.1), 0);
    let outer = siblings(header, 0).take_while(|&at| text(header, at) != "where").filter(|&at| {
        depth += i32::from(text(header, at) == "<");
        depth -= i32::from(text(header, at) == ">" && text_before(header, at) != "-");
        depth == 0 && text_before(header, at) != "::"
    });
    outer.map(|at| header[at].name()).filter(|&name| is_own(name)).collect()
}

pub fn has_inert_attributes(code: &[Token]) -> bool {
    let is_inert = |name| INERT_ATTRIBUTES.split(' ').any(|inert| inert == name);
    places(code, "#").iter().all(|at| is_inert(text(code, at + 2)))
}
