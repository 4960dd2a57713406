//! Reads WordNet's headwords. Unlike wordfreq it keeps their capitals, and unlike SCOWL it lists no mere inflections.

use std::collections::HashSet;
use std::fs;

use anyhow::{Context, Result};

use super::is_word;
use crate::packages;

/// WordNet's one-word headwords, in lower case.
#[derive(Default)]
pub struct Headwords {
    /// Those with a lower-case sense.
    pub words: HashSet<String>,
    /// Those of `words` that are adjectives.
    pub adjectives: HashSet<String>,
    /// Those with a sense that takes a capital.
    pub capitalised: HashSet<String>,
}

impl Headwords {
    /// Fetches and reads the database.
    pub fn read() -> Result<Self> {
        let folder = packages::wordnet()?;
        let mut headwords = Self::default();
        for name in ["data.noun", "data.verb", "data.adj", "data.adv"] {
            // The lines of the licence are indented.
            for sense in fs::read_to_string(folder.join(name))?.lines().filter(|line| !line.starts_with(' ')) {
                headwords.add(sense).with_context(|| format!("{name} has a broken line: {sense}"))?;
            }
        }
        Ok(headwords)
    }

    /// Adds the words of one sense: `offset file part count word id word id ...`.
    fn add(&mut self, sense: &str) -> Option<()> {
        let mut fields = sense.split(' ');
        let is_adjective = matches!(fields.nth(2)?, "a" | "s");
        let count = usize::from_str_radix(fields.next()?, 16).ok()?;
        for field in fields.step_by(2).take(count) {
            // An adjective may be marked with where it stands, as in `galore(ip)`.
            let word = field.split('(').next()?;
            if is_word(word) {
                self.words.insert(word.to_owned());
                if is_adjective {
                    self.adjectives.insert(word.to_owned());
                }
            } else {
                self.capitalised.extend(Some(word.to_lowercase()).filter(|letters| is_word(letters)));
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headwords_are_sorted_by_case_and_part_of_speech() {
        let mut headwords = Headwords::default();
        headwords.add("1 00 s 01 galore(ip) 0 001 | many").unwrap();
        headwords.add("2 15 n 03 Paris 0 City_of_Light 0 town 0 000 | a city").unwrap();
        assert_eq!(headwords.words, HashSet::from(["galore".into(), "town".into()]));
        assert_eq!(headwords.adjectives, HashSet::from(["galore".into()]));
        assert_eq!(headwords.capitalised, HashSet::from(["paris".into()]));
    }
}
