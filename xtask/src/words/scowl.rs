//! Reads SCOWL, whose files are named `<spelling>-<category>.<size>`. A smaller size holds better-known words.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::is_word;
use crate::packages;

const PACKAGE: &str = "debian:scowl=2020.12.07-2";

/// US and UK spellings with their usual variants. `english` is what they all share, and `special` has the numerals.
const SPELLINGS: [&str; 7] =
    ["english", "american", "british", "british_z", "variant_1", "british_variant_1", "special"];

/// The largest size that a spelling checker would use. Larger ones hold obscure words, and some junk.
pub const CHECKER_SIZE: u8 = 60;

/// Entries in lower case, each with the smallest size that has it.
pub type Sizes = BTreeMap<String, u8>;

/// SCOWL's entries, by kind. The same letters may be of several kinds.
#[derive(Default)]
pub struct Scowl {
    pub words: Sizes,
    pub names: Sizes,
    pub abbreviations: Sizes,
}

impl Scowl {
    /// Fetches and reads the lists.
    pub fn read() -> Result<Self> {
        let mut scowl = Self::default();
        for file in fs::read_dir(packages::fetch(PACKAGE)?.join("usr/share/dict/scowl"))? {
            let path = file?.path();
            let list = path.file_stem().and_then(|stem| stem.to_str()?.split_once('-'));
            let Some((_, category)) = list.filter(|(spelling, _)| SPELLINGS.contains(spelling)) else { continue };
            let size = path.extension().and_then(|size| size.to_str()?.parse().ok());
            let size = size.with_context(|| format!("{} has no size in its name", path.display()))?;
            for entry in fs::read_to_string(&path)?.lines() {
                scowl.add(category, size, entry);
            }
        }
        Ok(scowl)
    }

    /// Files an entry under its kind, without its accents. One with an apostrophe is dropped.
    pub fn add(&mut self, category: &str, size: u8, entry: &str) {
        let entry: String = entry.nfd().filter(|&letter| !is_combining_mark(letter)).collect();
        let is_initials = || !entry.trim_end_matches('s').contains(char::is_lowercase);
        let sizes = match category {
            "words" if is_word(&entry) => &mut self.words,
            "upper" | "proper-names" if !is_initials() => &mut self.names,
            "upper" | "proper-names" | "abbreviations" | "roman-numerals" => &mut self.abbreviations,
            _ => return,
        };
        let letters = entry.to_lowercase();
        if is_word(&letters) {
            sizes.entry(letters).and_modify(|smallest| *smallest = size.min(*smallest)).or_insert(size);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_folded_and_keeps_its_smallest_size() {
        let mut scowl = Scowl::default();
        for (size, entry) in [(50, "cafe"), (20, "café"), (35, "cafe"), (10, "don't"), (10, "Paris"), (10, "a")] {
            scowl.add("words", size, entry);
        }
        assert_eq!(scowl.words, Sizes::from([("cafe".into(), 20)]));
    }

    #[test]
    fn capitals_throughout_make_an_abbreviation() {
        let mut scowl = Scowl::default();
        for entry in ["NASA", "CDs", "McCoy", "Paris"] {
            scowl.add("upper", 50, entry);
        }
        assert_eq!(Vec::from_iter(scowl.names.keys()), ["mccoy", "paris"]);
        assert_eq!(Vec::from_iter(scowl.abbreviations.keys()), ["cds", "nasa"]);
    }
}
