//! Reads the JSON of cargo and of the browser, and writes a string.

use std::collections::BTreeMap;

pub const MAX_DEPTH: usize = 64;
/// Each takes up to a few hundred bytes, where its text may take two.
const MAX_VALUES: usize = 1_000_000;
const ESCAPES: &[u8] = br#""\/bfnrt"#;
const ESCAPED: &[u8] = b"\"\\/\x08\x0c\n\r\t";

#[derive(PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(BTreeMap<String, Json>),
}

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader { rest: text, values: 0 };
        reader.value(0).filter(|_| reader.rest.trim_ascii().is_empty())
    }

    /// The member `key`, or `Null`.
    pub fn get(&self, key: &str) -> &Self {
        match self {
            Self::Object(members) => members.get(key).unwrap_or(&Self::Null),
            _ => &Self::Null,
        }
    }

    pub fn text(&self) -> Option<&str> {
        let Self::Text(text) = self else { return None };
        Some(text)
    }

    pub fn number(&self) -> Option<f64> {
        let Self::Number(number) = *self else { return None };
        Some(number)
    }

    pub fn items(&self) -> &[Self] {
        let Self::List(items) = self else { return &[] };
        items
    }
}

/// A string literal of JSON, and of TOML too.
pub fn quote(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// The string whose literal starts `text`.
pub fn unquote(text: &str) -> Option<String> {
    Reader { rest: text, values: 0 }.string()
}

struct Reader<'a> {
    rest: &'a str,
    values: usize,
}

impl Reader<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest.strip_prefix(token).map(|after| self.rest = after).is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        self.values += 1;
        if depth > MAX_DEPTH || self.values > MAX_VALUES {
            None
        } else if self.eat("[") {
            self.sequence("]", |reader| reader.value(depth + 1)).map(Json::List)
        } else if self.eat("{") {
            let member = |reader: &mut Self| {
                Some((reader.string()?, reader.eat(":").then(|| reader.value(depth + 1))??))
            };
            Some(Json::Object(self.sequence("}", member)?.into_iter().collect()))
        } else if self.rest.starts_with('"') {
            self.string().map(Json::Text)
        } else {
            let length = self.rest.find([',', ']', '}']).unwrap_or(self.rest.len());
            let word = self.rest[..length].trim_ascii_end();
            self.rest = &self.rest[length..];
            let is_number =
                word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
            match word {
                "null" => Some(Json::Null),
                _ if is_number => word.parse().map(Json::Number).ok(),
                _ => word.parse().map(Json::Bool).ok(),
            }
        }
    }

    fn sequence<T>(&mut self, end: &str, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(end) {
            (items.is_empty() || self.eat(",")).then_some(())?;
            items.push(item(self)?);
        }
        Some(items)
    }

    fn string(&mut self) -> Option<String> {
        // In UTF-16, as a character past U+FFFF comes as two escapes in a row.
        let mut units = self.eat("\"").then(Vec::new)?;
        loop {
            let stop = self.rest.find(|c| c == '"' || c == '\\' || c < ' ')?;
            units.extend(self.rest[..stop].encode_utf16());
            self.rest = &self.rest[stop..];
            let (unit, length) = match self.rest.as_bytes() {
                [b'"', ..] => return self.eat("\"").then(|| String::from_utf16_lossy(&units)),
                [b'\\', b'u', ..] => (u16::from_str_radix(self.rest.get(2..6)?, 16).ok()?, 6),
                [b'\\', code, ..] => (ESCAPED[ESCAPES.iter().position(|it| it == code)?].into(), 2),
                _ => return None,
            };
            units.push(unit);
            self.rest = &self.rest[length..];
        }
    }
}
