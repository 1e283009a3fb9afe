//! Decides by words alone which parts of a program the rest can lead to. In doubt, a part stays.

use super::imports::imports;
use super::items;
use super::lexer::{is_word_letter, Token};
use super::tokens::{follows, is_macro_call, text, text_before};
use std::collections::HashSet;

/// Some code that is kept or left out as a whole.
pub struct Part {
    /// It is needed once all of these are met. With none, it is always needed.
    pub conditions: Vec<Condition>,
    /// The words in it, which may meet the conditions of other parts.
    pub words: Vec<Word>,
}

/// It is met once a needed part holds any of these words.
#[derive(Clone)]
pub struct Condition {
    pub any_of: Vec<Word>,
}

/// A name, with as much of its place as tells what it may mean.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Word {
    /// A name anywhere in that module.
    Within { module: String, name: String },
    /// A name after `.` or `::`, which is how code names a method, or an item of another module.
    Qualified { name: String },
}

impl Word {
    pub fn within(module: &str, name: &str) -> Self {
        Self::Within { module: module.to_owned(), name: name.to_owned() }
    }

    pub fn qualified(name: &str) -> Self {
        Self::Qualified { name: name.to_owned() }
    }

    fn name(&self) -> &str {
        match self {
            Self::Within { name, .. } | Self::Qualified { name } => name,
        }
    }
}

impl Condition {
    fn is_met(&self, seen: &HashSet<&Word>) -> bool {
        // A name that is not ASCII has several spellings, which rustc takes for the same name.
        self.any_of.iter().any(|word| seen.contains(word) || !word.name().is_ascii())
    }
}

/// For each part, whether it is needed.
pub fn needed(parts: &[&Part]) -> Vec<bool> {
    let mut is_needed = vec![false; parts.len()];
    let mut seen = HashSet::new();
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for (at, part) in parts.iter().enumerate() {
            if !is_needed[at] && part.conditions.iter().all(|condition| condition.is_met(&seen)) {
                is_needed[at] = true;
                seen.extend(&part.words);
                has_grown = true;
            }
        }
    }
    is_needed
}

/// Which words of some code count as qualified.
#[derive(Clone, Copy, PartialEq)]
pub enum Qualified {
    /// As `AsWritten`, but no field. That needs code with no macro, which might add a call to one.
    OutsideFields,
    /// Those after `.` or `::`.
    AsWritten,
    /// All of them, as a glob or a macro may supply the rest of a path.
    All,
}

/// The words in `code`, which is a part of `module`.
pub fn words(code: &[Token], module: &str, qualified: Qualified) -> Vec<Word> {
    let mut words = written_words(code, module, qualified);
    // In `use a::{b, c}`, no `::` stands before `b` and `c` until the braces are taken away.
    for statement in items::with_keyword(code, "use") {
        for import in imports(&statement) {
            words.extend(written_words(&import.path, module, qualified));
        }
    }
    words
}

fn written_words(code: &[Token], module: &str, qualified: Qualified) -> Vec<Word> {
    let mut words = Vec::new();
    for (at, token) in code.iter().enumerate() {
        let is_in_a_path = matches!(text_before(code, at), "." | "::");
        let counts = match qualified {
            Qualified::OutsideFields => is_in_a_path && !is_a_field(code, at),
            Qualified::AsWritten => is_in_a_path,
            Qualified::All => true,
        };
        let is_qualified = counts && may_be_an_item(code, at);
        for name in captured_names(token).chain([token.name()]) {
            words.push(Word::within(module, name));
            if is_qualified {
                words.push(Word::qualified(name));
            }
        }
        // These macros call a method that the code does not spell.
        if matches!(token.name(), "write" | "writeln") {
            words.push(Word::within(module, "write_fmt"));
            words.push(Word::qualified("write_fmt"));
        }
    }
    words
}

/// None of `shared::tour`, `super::tour::Tour` and `vec![]` means a function of that name.
fn may_be_an_item(code: &[Token], at: usize) -> bool {
    // In `shared::tour`, the word is a snippet. A longer path may have a module of that name.
    let follows_the_crate = follows(code, at, "shared ::") && !follows(code, at, ":: shared ::");
    let leads_on = text(code, at + 1) == "::" && text(code, at + 2) != "<";
    let is_lowercase = code[at].name().starts_with(char::is_lowercase);
    let is_sibling_module = follows(code, at, "super ::") && leads_on && is_lowercase;
    !follows_the_crate && !is_sibling_module && !is_macro_call(code, at)
}

/// Whether the word after a `.` has no call after it, and so is a field and no method.
fn is_a_field(code: &[Token], at: usize) -> bool {
    text_before(code, at) == "." && !matches!(text(code, at + 1), "(" | "::")
}

/// The names that a format string takes from the code around it, as `{sum:0WIDTH$}` takes two.
fn captured_names(token: &Token) -> impl Iterator<Item = &str> {
    let fields = token.text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    let words = fields.flat_map(|field| field.split(|letter| !is_word_letter(letter)));
    // A `0` before a name asks for padding with zeros.
    words.map(|word| word.trim_start_matches('0'))
}
