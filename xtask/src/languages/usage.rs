//! How often a language's words are used, apart from the English that every corpus has in it.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use super::families::Families;
use super::tiles::Tiles;
use crate::frequency::{self, Zipf};

/// Words that are English wherever they stand, so that they measure how much English a corpus has.
const ENGLISH_MARKERS: [&str; 5] = ["that", "with", "this", "you", "from"];
/// A word may be this much more frequent than that share of English explains, and still be taken as English.
const ENGLISH_MARGIN: i32 = 40;
/// A name is about as frequent in English as anywhere, so a word must be this much more so to be more than a name.
const NAME_MARGIN: i32 = 50;
/// A base word of this frequency is in daily use.
const EVERYDAY: Zipf = 400;

/// The frequencies of one language's words.
pub struct Usage<'a> {
    tiles: &'a Tiles,
    own: HashMap<String, Zipf>,
    english: &'a HashMap<String, Zipf>,
    /// How much rarer English words are in this corpus than in English.
    english_gap: i32,
    /// The forms of the words in daily use, such as *śpiewacie*. Everyone knows them, though few write them.
    pub everyday_forms: HashSet<String>,
}

impl<'a> Usage<'a> {
    /// Reads the `wordfreq` list with this code.
    pub fn read(code: &str, tiles: &'a Tiles) -> Result<Self> {
        static ENGLISH: OnceLock<HashMap<String, Zipf>> = OnceLock::new();
        let english = match ENGLISH.get() {
            Some(english) => english,
            None => frequency::read("en").map(|english| ENGLISH.get_or_init(|| english))?,
        };
        Ok(Self::new(frequency::read(code)?, english, tiles))
    }

    /// Joins a language's frequencies to those of English.
    pub fn new(own: HashMap<String, Zipf>, english: &'a HashMap<String, Zipf>, tiles: &'a Tiles) -> Self {
        let mut usage = Self { tiles, own, english, english_gap: i32::MAX, everyday_forms: HashSet::new() };
        let mut gaps: Vec<i32> = ENGLISH_MARKERS.iter().filter_map(|marker| usage.gap(marker)).collect();
        gaps.sort_unstable();
        usage.english_gap = gaps.get(gaps.len() / 2).copied().unwrap_or(i32::MAX);
        usage
    }

    /// The same, knowing the forms of the words in daily use.
    pub fn with_families(self, families: &Families) -> Self {
        Self { everyday_forms: families.short_forms(|base| self.zipf(base) >= EVERYDAY), ..self }
    }

    /// How often a spelling is used. Zero if it is not attested, or only as often as stray English would be.
    pub fn zipf(&self, spelling: &str) -> Zipf {
        let key = self.key(spelling);
        let is_english = || self.gap(&key).is_some_and(|gap| gap >= self.english_gap - ENGLISH_MARGIN);
        self.own.get(&key).copied().filter(|_| !is_english()).unwrap_or_default()
    }

    /// How often a spelling is used, in stray English too.
    pub fn zipf_with_english(&self, spelling: &str) -> Zipf {
        self.own.get(&self.key(spelling)).copied().unwrap_or_default()
    }

    /// Whether a spelling is about as frequent in English, as a name would be.
    pub fn is_international(&self, spelling: &str) -> bool {
        self.gap(&self.key(spelling)).is_some_and(|gap| gap > -NAME_MARGIN)
    }

    /// Everything in the corpus, in small letters, the most frequent first.
    pub fn ranked(&self) -> impl Iterator<Item = (String, Zipf)> {
        let mut all: Vec<_> = self.own.iter().map(|(key, &zipf)| (Reverse(zipf), key)).collect();
        all.sort_unstable();
        all.into_iter().map(|(Reverse(zipf), key)| match key.strip_suffix('σ') {
            Some(start) => (start.nfc().chain(['ς']).collect(), zipf),
            None => (key.nfc().collect(), zipf),
        })
    }

    /// How much more frequent a key is in English, if both lists have it.
    fn gap(&self, key: &str) -> Option<i32> {
        Some(i32::from(*self.english.get(key)?) - i32::from(*self.own.get(key)?))
    }

    /// A spelling as `wordfreq` has it, which is case-folded.
    fn key(&self, spelling: &str) -> String {
        let mut key = String::with_capacity(spelling.len());
        for c in self.tiles.lower(spelling).chars() {
            match c {
                'ß' => key.push_str("ss"),
                'ς' => key.push('σ'),
                'ΐ' | 'ΰ' => key.extend(c.nfd()),
                '’' | 'ʼ' => key.push('\''),
                _ => key.push(c),
            }
        }
        key
    }
}

#[cfg(test)]
impl<'a> Usage<'a> {
    /// These frequencies, beside a few of English.
    pub fn of(own: &[(&str, Zipf)], tiles: &'a Tiles) -> Self {
        let map = |pairs: &[(&str, Zipf)]| pairs.iter().map(|&(word, zipf)| (word.into(), zipf)).collect();
        let english = map(&[("with", 690), ("are", 670), ("but", 660), ("john", 540), ("pierre", 390)]);
        Self::new(map(own), Box::leak(Box::new(english)), tiles)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stray_english_is_not_usage() {
        let tiles = Tiles::of("fr");
        let usage = Usage::of(&[("with", 430), ("are", 420), ("but", 530)], &tiles);
        assert_eq!(["are", "but", "absent"].map(|word| usage.zipf(word)), [0, 530, 0]);
    }

    #[test]
    fn a_form_is_everyday_if_its_base_is_and_dice_may_spell_it() {
        let (tiles, families) = (Tiles::of("fr"), Families::of(&["chanter chantiez chanterions", "ahaner ahaniez"]));
        let usage = Usage::of(&[("chanter", 450), ("ahaner", 200)], &tiles).with_families(&families);
        assert_eq!(Vec::from_iter(usage.everyday_forms), ["chantiez"]);
    }

    #[test]
    fn spellings_are_case_folded_and_back() {
        let tiles = Tiles::of("el");
        let usage = Usage::of(&[("οδόσ", 400), ("strasse", 500)], &tiles);
        assert_eq!([usage.zipf("Οδός"), usage.zipf("Straße")], [400, 500]);
        assert_eq!(usage.ranked().map(|(word, _)| word).collect::<Vec<_>>(), ["strasse", "οδός"]);
    }
}
