//! A household's changes to the words that count.

use super::{Language, Lexicon};

/// English words that a clean game leaves out.
const RUDE: &str = include_str!("../../data/words/rude.txt");
/// English slurs, which the embedded words never hold.
const SLURS: &str = include_str!("../../data/words/slurs.txt");

/// Words to add and words to take out. Taking out wins.
#[derive(Clone, Debug, Default)]
pub(crate) struct HouseWords {
    pub(crate) allowed: Vec<String>,
    pub(crate) banned: Vec<String>,
    /// Whether rude words go too, and a chosen board may trace none that is taken out.
    pub(crate) is_clean: bool,
}

/// The rude words and slurs of a language. Only English has a list.
pub(crate) fn rude_words(language: Language) -> impl Iterator<Item = &'static str> {
    RUDE.lines().chain(SLURS.lines()).take(if language.is_english() { usize::MAX } else { 0 })
}

impl HouseWords {
    /// A lexicon with these changes.
    pub(crate) fn apply(&self, lexicon: &Lexicon) -> Lexicon {
        lexicon.with_words(&self.allowed).without_words(self.unwanted(lexicon.language()))
    }

    /// Every word that is taken out.
    pub(crate) fn unwanted(&self, language: Language) -> impl Iterator<Item = &str> {
        let rude = rude_words(language).filter(|_| self.is_clean);
        self.banned.iter().map(String::as_str).chain(rude.map(|word| -> &str { word }))
    }
}
