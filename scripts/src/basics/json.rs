//! Enough JSON to read what cargo prints, and to write a string.

use std::collections::BTreeMap;

#[derive(Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(BTreeMap<String, Json>),
}

impl Json {
    pub fn parse(mut text: &str) -> Option<Self> {
        value(&mut text)
    }

    /// The member `key`, or `Null`.
    pub fn get(&self, key: &str) -> &Self {
        match self {
            Self::Object(members) => members.get(key).unwrap_or(&Self::Null),
            _ => &Self::Null,
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self {
            Some(text)
        } else {
            None
        }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self {
            items
        } else {
            &[]
        }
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

fn eat(rest: &mut &str, token: &str) -> bool {
    rest.trim_start().strip_prefix(token).map(|after| *rest = after).is_some()
}

fn value(rest: &mut &str) -> Option<Json> {
    if rest.trim_start().starts_with('"') {
        string(rest).map(Json::Text)
    } else if eat(rest, "[") {
        sequence(rest, "]", value).map(Json::List)
    } else if eat(rest, "{") {
        let member = |rest: &mut &str| {
            let key = string(rest)?;
            Some((key, eat(rest, ":").then(|| value(rest))??))
        };
        Some(Json::Object(sequence(rest, "}", member)?.into_iter().collect()))
    } else {
        let (word, after) = rest.split_at(rest.find([',', ']', '}'])?);
        *rest = after;
        match word.trim() {
            "null" => Some(Json::Null),
            word => word.parse().map(Json::Bool).or(word.parse().map(Json::Number)).ok(),
        }
    }
}

fn sequence<T>(rest: &mut &str, end: &str, item: fn(&mut &str) -> Option<T>) -> Option<Vec<T>> {
    let mut items = Vec::new();
    while !eat(rest, end) {
        items.push(item(rest)?);
        eat(rest, ",");
    }
    Some(items)
}

/// Takes a string literal from the front of `rest`.
pub fn string(rest: &mut &str) -> Option<String> {
    eat(rest, "\"").then_some(())?;
    let (mut letters, mut text) = (rest.chars(), String::new());
    loop {
        text.push(match letters.next()? {
            '"' => break,
            '\\' => match letters.next()? {
                'b' => '\u{8}',
                'f' => '\u{c}',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                // Cargo writes only control characters so, never surrogate pairs.
                'u' => {
                    let digits: String = letters.by_ref().take(4).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
                }
                letter => letter,
            },
            letter => letter,
        });
    }
    *rest = letters.as_str();
    Some(text)
}
