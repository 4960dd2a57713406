//! What can stand in a phrase, and how each kind is written in English and as JSON.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::text::grouped;

/// What stands for a placeholder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Value {
    /// A page writes it as its own language does.
    Number(u64),
    /// Letters, or a person's own text. It is never translated.
    Text(String),
    /// A page has its own name for it.
    Language(LanguageName),
    /// Another phrase.
    Phrase(#[cfg_attr(test, ts(type = "Phrase"))] Filled),
    /// Several, as in `Ann, Bo, and Cy`.
    List(Vec<Value>),
}

/// A language, as a phrase names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LanguageName {
    /// Such as `fr`.
    pub code: &'static str,
    /// In English.
    pub name: &'static str,
}

/// Any phrase, taken apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filled {
    /// That of its variant.
    pub(super) name: &'static str,
    /// Its English. If there are two, the first is for a `count` of one.
    pub(super) texts: &'static [&'static str],
    pub(super) values: Vec<(&'static str, Value)>,
}

/// The key of a variant: `too_short` for `TooShort`.
pub(super) fn key_of(name: &str) -> String {
    let mut key = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !key.is_empty() {
            key.push('_');
        }
        key.push(letter.to_ascii_lowercase());
    }
    key
}

impl Filled {
    /// The value with some name.
    fn get(&self, name: &str) -> Option<&Value> {
        self.values.iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }
}

impl Serialize for Filled {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        map.serialize_entry("key", &key_of(self.name))?;
        for (name, value) in &self.values {
            map.serialize_entry(name, value)?;
        }
        map.end()
    }
}

impl fmt::Display for Filled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_one = self.get("count") == Some(&Value::Number(1));
        let text = if is_one { self.texts[0] } else { self.texts[self.texts.len() - 1] };
        for (place, piece) in text.split(['{', '}']).enumerate() {
            let is_placeholder = place % 2 == 1;
            match self.get(piece).filter(|_| is_placeholder) {
                // Other numbers, such as that of a line, are easier to search for without commas.
                Some(Value::Number(count)) if piece == "count" => f.write_str(&grouped(count))?,
                Some(value) => write!(f, "{value}")?,
                None => f.write_str(piece)?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => f.write_str(text),
            Self::Language(language) => f.write_str(language.name),
            Self::Phrase(phrase) => write!(f, "{phrase}"),
            Self::List(items) => match &items[..] {
                [] => Ok(()),
                [only] => write!(f, "{only}"),
                [first, second] => write!(f, "{first} and {second}"),
                [others @ .., last] => {
                    for item in others {
                        write!(f, "{item}, ")?;
                    }
                    write!(f, "and {last}")
                }
            },
        }
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<LanguageName> for Value {
    fn from(language: LanguageName) -> Self {
        Self::Language(language)
    }
}

impl From<Vec<Value>> for Value {
    fn from(items: Vec<Value>) -> Self {
        Self::List(items)
    }
}
