//! The words, and the glosses that each has been given so far.

use std::collections::{HashMap, HashSet};

use boggle::internal::{Base, Gloss, Part};

use crate::verdicts::BONUS;

/// The glossary as it is built.
#[derive(Default)]
pub struct Entries {
    /// The level of every word that counts.
    pub levels: HashMap<String, u8>,
    /// The words that have no innocent sense.
    pub rude: HashSet<String>,
    /// The words that have a meaning.
    pub glosses: HashMap<String, Vec<Gloss>>,
}

impl Entries {
    /// Every word, in order.
    pub fn sorted_words(&self) -> Vec<&str> {
        let mut words: Vec<&str> = self.levels.keys().map(String::as_str).collect();
        words.sort_unstable();
        words
    }

    /// Whether a word counts.
    pub fn is_word(&self, word: &str) -> bool {
        self.levels.contains_key(word)
    }

    /// Whether most players know a word.
    pub fn is_common(&self, word: &str) -> bool {
        self.levels.get(word).is_some_and(|&level| level <= BONUS)
    }

    /// Gives a word its glosses, if any. Those of a rude word are offensive, but an inflection follows its base.
    pub fn set(&mut self, word: &str, mut glosses: Vec<Gloss>) {
        let is_rude = self.rude.contains(word);
        for gloss in glosses.iter_mut() {
            gloss.is_offensive |= is_rude && !gloss.is_inflection;
        }
        if !glosses.is_empty() {
            self.glosses.insert(word.into(), glosses);
        }
    }

    /// A word's glosses.
    pub fn of(&self, word: &str) -> &[Gloss] {
        self.glosses.get(word).map_or(&[], Vec::as_slice)
    }

    /// A word's glosses, apart from those that call it a form of another word.
    pub fn own(&self, word: &str) -> impl Iterator<Item = &Gloss> {
        self.of(word).iter().filter(|gloss| !gloss.is_inflection)
    }

    /// Whether a word has a sense of its own as a part of speech.
    pub fn is(&self, word: &str, part: Part) -> bool {
        self.own(word).any(|gloss| gloss.part == part)
    }

    /// Points an explanation at a part of speech that its base has, and flags it if the base is only offensive there.
    ///
    /// An inflection of a common word counts as read if a sense that it leads to is. With a rare base it may be
    /// chance, as `plus` is no plural of `plu`.
    pub fn link(&self, gloss: &mut Gloss) {
        let Some(Base { word, part }) = &mut gloss.base else { return };
        if !self.is(word, *part) {
            *part = self.of(word).first().map_or(*part, |first| first.part);
        }
        let senses = self.of(word).iter().filter(|sense| sense.part == *part);
        let leads_to_read = senses.clone().any(|sense| sense.is_read && !sense.is_offensive);
        gloss.is_read |= gloss.is_inflection && self.is_common(word) && leads_to_read;
        gloss.is_offensive |= senses.map(|sense| sense.is_offensive).min().unwrap_or_else(|| self.rude.contains(word));
    }

    /// Entries from `WORD` or `WORD PART TEXT`, as in `written.txt`. Every word is common.
    #[cfg(test)]
    pub fn sample(lines: &[&str]) -> Self {
        let mut entries = Self::default();
        for [word, meaning] in lines.iter().map(|line| super::edits::fields(line)) {
            entries.levels.insert(word.into(), BONUS);
            entries.glosses.entry(word.into()).or_default().extend(super::edits::written(meaning).ok());
        }
        entries
    }
}

/// An explanation of a word by its base, for which `*` stands in the text.
pub fn explanation(part: Part, text: &str, base: &str, base_part: Part) -> Gloss {
    Gloss { base: Some(Base { word: base.into(), part: base_part }), ..Gloss::new(part, text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rude_word_has_no_innocent_sense() {
        let mut entries = Entries { rude: ["oath".into()].into(), ..Entries::default() };
        let is_offensive = |word| {
            entries.set(word, vec![Gloss::new(Part::Noun, "a small amount")]);
            entries.of(word)[0].is_offensive
        };
        assert_eq!(["oath", "jot"].map(is_offensive), [true, false]);
    }

    #[test]
    fn an_explanation_is_offensive_only_if_its_base_has_no_innocent_sense() {
        let mut entries = Entries::sample(&["ball n a sphere", "ball n! rude", "ball v! rude", "oath n! rude"]);
        entries.rude.insert("undefined".into());
        let is_offensive = |(base, part)| {
            let mut gloss = explanation(part, "of *", base, part);
            entries.link(&mut gloss);
            gloss.is_offensive
        };
        assert_eq!([("ball", Part::Noun), ("tyee", Part::Noun)].map(is_offensive), [false; 2]);
        assert_eq!(
            [("ball", Part::Verb), ("oath", Part::Verb), ("undefined", Part::Noun)].map(is_offensive),
            [true; 3]
        );
    }
}
