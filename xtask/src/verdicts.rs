//! What a reader has said of each word: a `verdicts.txt`. Only a word that it passes can be required in a puzzle.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use boggle::Language;
use boggle::internal::tile_letters;

use crate::generated;
use crate::labelled;

/// The highest level of a word that a puzzle can require.
const FAIR: u8 = 35;
/// The level of a common word that is never required.
pub const BONUS: u8 = 36;
/// The level of a word that only its reader found to be rare.
const RARE: u8 = 50;

/// A reader's view of one word.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    /// Any adult would think it fair, and it is fit for a child.
    Fair,
    /// It is well known, but regional, informal, borderline or unfit for a child.
    Bonus,
    /// An ordinary adult would think it unfair.
    Rare,
}

/// The verdicts of a language, by tile letters.
#[derive(Default)]
pub struct Verdicts(HashMap<String, Verdict>);

impl Verdicts {
    /// Reads a language's file.
    pub fn read(language: Language) -> Result<Self> {
        let path = match language.code() {
            "en" => "data/words/edits/verdicts.txt".into(),
            code => format!("data/languages/{code}/verdicts.txt"),
        };
        let text = generated::read(&path)?;
        Self::parse(&text, language).context(path)
    }

    /// Reads lines of `label: word word ...`, and `#` comments.
    pub fn parse(text: &str, language: Language) -> Result<Self> {
        let mut verdicts = Self::default();
        for (number, label, words) in labelled::lines(text)? {
            verdicts.add(label, words, language).with_context(|| format!("line {number}"))?;
        }
        Ok(verdicts)
    }

    /// Adds the words of a line.
    fn add(&mut self, label: &str, words: &str, language: Language) -> Result<()> {
        let verdict = match label {
            "fair" => Verdict::Fair,
            "bonus" => Verdict::Bonus,
            "rare" => Verdict::Rare,
            _ => bail!("`{label}` is none of fair, bonus and rare"),
        };
        for word in words.split_whitespace() {
            let letters = tile_letters(language, word).with_context(|| format!("no tiles spell `{word}`"))?;
            ensure!(self.0.insert(letters, verdict).is_none(), "`{word}` has a verdict already");
        }
        Ok(())
    }

    /// Whether some tile letters have a verdict.
    pub fn has(&self, letters: &str) -> bool {
        self.0.contains_key(letters)
    }

    /// A word's level, given the one that the rules came to. A common word that is unread is a bonus.
    pub fn level(&self, letters: &str, by_rule: u8) -> u8 {
        match self.0.get(letters) {
            Some(Verdict::Fair) => by_rule.min(FAIR),
            Some(Verdict::Bonus) => BONUS,
            Some(Verdict::Rare) => by_rule.max(RARE),
            None => by_rule.max(BONUS),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn french(text: &str) -> Result<Verdicts> {
        Verdicts::parse(text, "fr".parse().unwrap())
    }

    #[test]
    fn only_a_word_that_is_passed_can_be_required() {
        let verdicts = french("# Read\nfair: été\nbonus: ouais # informal\nrare: élise").unwrap();
        let levels = |by_rule| ["ete", "ouais", "elise", "unread"].map(|letters| verdicts.level(letters, by_rule));
        assert_eq!(levels(10), [10, BONUS, RARE, BONUS]);
        assert_eq!(levels(99), [FAIR, BONUS, 99, 99]);
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let error = |text| format!("{:#}", french(text).err().unwrap());
        assert_eq!(error("fair: côte\nrare: coté"), "line 2: `coté` has a verdict already");
        assert_eq!(error("fair: l'eau"), "line 1: no tiles spell `l'eau`");
        assert_eq!(error("good: eau"), "line 1: `good` is none of fair, bonus and rare");
    }
}
