//! What the public sources say about a string of letters.

use std::collections::HashMap;

use anyhow::Result;

use super::scowl::{CHECKER_SIZE, Scowl};
use super::wordnet::Headwords;
use crate::frequency::{self, Zipf};

/// The size of a word that SCOWL lacks.
const UNLISTED: u8 = 99;

/// SCOWL, WordNet and wordfreq.
#[derive(Default)]
pub struct Sources {
    pub scowl: Scowl,
    pub wordnet: Headwords,
    pub frequencies: HashMap<String, Zipf>,
}

impl Sources {
    /// Fetches and reads all three.
    pub fn read() -> Result<Self> {
        Ok(Self { scowl: Scowl::read()?, wordnet: Headwords::read()?, frequencies: frequency::read("en")? })
    }

    /// The smallest size of SCOWL that has this as a lower-case word.
    pub fn size(&self, word: &str) -> u8 {
        self.scowl.words.get(word).copied().unwrap_or(UNLISTED)
    }

    /// How often these letters are written, in any case. It is 0 if wordfreq has not seen them.
    pub fn zipf(&self, letters: &str) -> Zipf {
        self.frequencies.get(letters).copied().unwrap_or(0)
    }

    /// Whether these letters are a familiar name or abbreviation, whatever else they are.
    pub fn is_name_or_abbreviation(&self, letters: &str) -> bool {
        let lists = [&self.scowl.names, &self.scowl.abbreviations];
        lists.iter().any(|sizes| sizes.get(letters).is_some_and(|&size| size <= CHECKER_SIZE))
    }
}

#[cfg(test)]
impl Sources {
    /// Sources that know these entries, each with its size and its frequency. One with a capital is a name.
    pub fn of(entries: &[(&str, u8, Zipf)]) -> Self {
        let mut sources = Self::default();
        for &(entry, size, zipf) in entries {
            sources.scowl.add(if super::is_word(entry) { "words" } else { "upper" }, size, entry);
            sources.frequencies.insert(entry.to_lowercase(), zipf);
        }
        sources
    }
}
