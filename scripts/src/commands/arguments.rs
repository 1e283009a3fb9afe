//! A command's flags and names. Take the flags first: what is left are the names.

use crate::basics::Result;
use std::str::FromStr;

pub struct Arguments(pub Vec<String>);

impl Arguments {
    pub fn flag(&mut self, flag: &str) -> bool {
        self.0.extract_if(.., |word| word == flag).count() > 0
    }

    /// `--flag VALUE` or `--flag=VALUE`.
    pub fn value<T: FromStr>(&mut self, flag: &str) -> Result<Option<T>> {
        let Some(at) = self.0.iter().position(|word| word.split('=').next() == Some(flag)) else {
            return Ok(None);
        };
        let text = match self.0.remove(at).split_once('=') {
            Some((_, text)) => text.to_owned(),
            None if self.0.get(at).is_some_and(|next| !next.starts_with("--")) => self.0.remove(at),
            None => return Err(format!("{flag} needs a value").into()),
        };
        Ok(Some(text.parse().map_err(|_| format!("{flag} can't be {text:?}: see --help"))?))
    }

    pub fn names(self) -> Result<Vec<String>> {
        match self.0.iter().find(|word| word.starts_with('-')) {
            Some(flag) => Err(format!("unexpected {flag}: see --help").into()),
            None => Ok(self.0),
        }
    }

    pub fn one_name(self) -> Result<String> {
        let [name] = self.names()?.try_into().map_err(|_| "name one problem: see --help")?;
        Ok(name)
    }
}
