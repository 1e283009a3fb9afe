//! Reads the JSON of cargo and of the browser, and writes a string.

use std::collections::BTreeMap;

pub const MAX_DEPTH: usize = 64;
/// A value takes up to a few hundred bytes of memory, where its text may take two.
const MAX_VALUES: usize = 1_000_000;

/// A value of any kind.
#[derive(Clone, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(BTreeMap<String, Json>),
}

impl Json {
    /// `None` if the text is not JSON, nests too deeply or holds too many values.
    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader { rest: text, value_count: 0 };
        let value = reader.value(0)?;
        if !reader.rest.trim_ascii().is_empty() {
            return None;
        }
        Some(value)
    }

    /// The member `key`, or `Null` if there is none.
    pub fn get(&self, key: &str) -> &Self {
        match self {
            Self::Object(members) => members.get(key).unwrap_or(&Self::Null),
            _ => &Self::Null,
        }
    }

    pub fn is_true(&self) -> bool {
        *self == Self::Bool(true)
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The items of a list. Any other value has none.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }
}

/// A string literal of JSON, which is one of TOML too.
pub fn quote(text: &str) -> String {
    let mut literal = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => literal.extend(['\\', letter]),
            _ if letter.is_control() => literal += &format!("\\u{:04x}", u32::from(letter)),
            _ => literal.push(letter),
        }
    }
    literal + "\""
}

/// The string whose literal starts `text`.
pub fn unquote(text: &str) -> Option<String> {
    Reader { rest: text, value_count: 0 }.string()
}

/// Each of its methods reads from the start of `rest`, and gives `None` for text that is not JSON.
struct Reader<'a> {
    rest: &'a str,
    value_count: usize,
}

impl Reader<'_> {
    /// Steps over white space, and over `token` if that comes next. Says whether it did come.
    fn accept(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        let Some(after) = self.rest.strip_prefix(token) else { return false };
        self.rest = after;
        true
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        self.value_count += 1;
        if depth > MAX_DEPTH || self.value_count > MAX_VALUES {
            None
        } else if self.accept("[") {
            self.rest_of_list(depth)
        } else if self.accept("{") {
            self.rest_of_object(depth)
        } else if self.rest.starts_with('"') {
            self.string().map(Json::Text)
        } else {
            self.word()
        }
    }

    fn rest_of_list(&mut self, depth: usize) -> Option<Json> {
        let mut items = Vec::new();
        while !self.accept("]") {
            if !items.is_empty() && !self.accept(",") {
                return None;
            }
            items.push(self.value(depth + 1)?);
        }
        Some(Json::List(items))
    }

    fn rest_of_object(&mut self, depth: usize) -> Option<Json> {
        let mut members = BTreeMap::new();
        while !self.accept("}") {
            if !members.is_empty() && !self.accept(",") {
                return None;
            }
            let key = self.string()?;
            if !self.accept(":") {
                return None;
            }
            members.insert(key, self.value(depth + 1)?);
        }
        Some(Json::Object(members))
    }

    /// A number, `true`, `false` or `null`.
    fn word(&mut self) -> Option<Json> {
        let length = self.rest.find([',', ']', '}']).unwrap_or(self.rest.len());
        let word = self.rest[..length].trim_ascii_end();
        self.rest = &self.rest[length..];
        // Rust would also parse `inf` and `NaN`.
        let is_number =
            word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
        match word {
            "null" => Some(Json::Null),
            "true" => Some(Json::Bool(true)),
            "false" => Some(Json::Bool(false)),
            _ if is_number => word.parse().ok().map(Json::Number),
            _ => None,
        }
    }

    fn string(&mut self) -> Option<String> {
        if !self.accept("\"") {
            return None;
        }
        // In UTF-16, as a character past U+FFFF comes as two escapes in a row.
        let mut units = Vec::new();
        loop {
            let stop = self.rest.find(|letter| matches!(letter, '"' | '\\' | '\0'..' '))?;
            units.extend(self.rest[..stop].encode_utf16());
            let special = self.rest.as_bytes()[stop];
            self.rest = &self.rest[stop + 1..];
            match special {
                b'"' => return Some(String::from_utf16_lossy(&units)),
                b'\\' => units.push(self.rest_of_escape()?),
                _ => return None,
            }
        }
    }

    fn rest_of_escape(&mut self) -> Option<u16> {
        let (code, after) = self.rest.split_at_checked(1)?;
        self.rest = after;
        let byte = match code {
            "\"" | "\\" | "/" => code.as_bytes()[0],
            "b" => 0x08,
            "f" => 0x0c,
            "n" => b'\n',
            "r" => b'\r',
            "t" => b'\t',
            "u" => {
                let (digits, after) = self.rest.split_at_checked(4)?;
                self.rest = after;
                return u16::from_str_radix(digits, 16).ok();
            }
            _ => return None,
        };
        Some(byte.into())
    }
}
