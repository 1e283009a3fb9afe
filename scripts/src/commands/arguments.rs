//! A script's flags and names.

use crate::basics::Result;
use std::ffi::OsString;
use std::str::FromStr;

/// The words that have not been taken yet. Take the flags first: what is left are the names.
pub struct Arguments {
    words: Vec<String>,
}

impl Arguments {
    pub fn new(given: &[OsString]) -> Result<Self> {
        let mut words = Vec::new();
        for word in given {
            words.push(word.to_str().ok_or("an argument is not UTF-8")?.to_owned());
        }
        Ok(Self { words })
    }

    /// Takes a flag that has no value, and says whether it was there.
    pub fn flag(&mut self, flag: &str) -> bool {
        let is_there = self.words.iter().any(|word| word == flag);
        self.words.retain(|word| word != flag);
        is_there
    }

    /// Takes `--flag VALUE` or `--flag=VALUE`.
    pub fn value<T: FromStr>(&mut self, flag: &str) -> Result<Option<T>> {
        let is_it = |word: &String| word.split('=').next() == Some(flag);
        let Some(at) = self.words.iter().position(is_it) else { return Ok(None) };
        let word = self.words.remove(at);
        let text = if let Some((_, text)) = word.split_once('=') {
            text.to_owned()
        } else if self.words.get(at).is_some_and(|next| !next.starts_with("--")) {
            self.words.remove(at)
        } else {
            return Err(format!("{flag} needs a value").into());
        };
        match text.parse() {
            Ok(value) => Ok(Some(value)),
            Err(_) => Err(format!("{flag} can't be {text:?}: see --help").into()),
        }
    }

    /// All the rest, which must hold no flag.
    pub fn names(self) -> Result<Vec<String>> {
        if let Some(flag) = self.words.iter().find(|word| word.starts_with('-')) {
            return Err(format!("unexpected {flag}: see --help").into());
        }
        Ok(self.words)
    }

    pub fn one_name(self) -> Result<String> {
        match self.names()?.as_slice() {
            [name] => Ok(name.clone()),
            _ => Err("name one problem: see --help".into()),
        }
    }
}
