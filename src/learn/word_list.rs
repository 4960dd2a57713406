//! The words that a finished game keeps. They are most of a history, so they share one text.

use std::fmt;

use serde::de::{DeserializeSeed, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What follows each word.
const END: char = '\n';
/// Room for the missed words of most games, so that a list seldom grows while it is read.
const USUAL_BYTES: usize = 1000;

/// Some words in order. As JSON it is a list of strings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList(String);

impl WordList {
    /// Each word.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        // For one character alone, the standard library starts a search that only pays over longer words.
        self.0.split_terminator([END])
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.iter().count()
    }

    /// Adds one.
    pub fn push(&mut self, word: &str) {
        self.0.push_str(word);
        self.0.push(END);
    }
}

impl<Word: AsRef<str>> FromIterator<Word> for WordList {
    fn from_iter<Words: IntoIterator<Item = Word>>(words: Words) -> Self {
        let mut list = Self::default();
        for word in words {
            list.push(word.as_ref());
        }
        list
    }
}

impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for WordList {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for WordList {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of words")
    }

    fn visit_seq<Words: SeqAccess<'de>>(mut self, mut words: Words) -> Result<Self, Words::Error> {
        self.0.reserve(USUAL_BYTES);
        while words.next_element_seed(NextWord(&mut self))?.is_some() {}
        self.0.shrink_to_fit();
        Ok(self)
    }
}

/// Reads a word straight onto the end of a list. A long history has a million, which need no string each.
struct NextWord<'a>(&'a mut WordList);

impl<'de> DeserializeSeed<'de> for NextWord<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_str(self)
    }
}

impl Visitor<'_> for NextWord<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<(), E> {
        if word.contains(END) {
            return Err(Error::custom("a word has a line break"));
        }
        self.0.push(word);
        Ok(())
    }
}
