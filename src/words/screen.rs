//! The words that a clean game leaves out.

use super::{Language, embedded};

/// The slurs of a language, as tiles spell them. The built-in words hold none.
pub(super) fn slurs(language: Language) -> impl Iterator<Item = &'static str> {
    let english = language.is_english().then_some(include_str!("../../data/words/slurs.txt"));
    english.or(embedded::file(embedded::SLURS, language.code())).unwrap_or_default().lines()
}

/// The rude words and the slurs of a language, as tiles spell them.
pub(crate) fn rude_words(language: Language) -> impl Iterator<Item = &'static str> {
    let english = language.is_english().then_some(include_str!("../../data/words/rude.txt"));
    english.or(embedded::file(embedded::RUDE, language.code())).unwrap_or_default().lines().chain(slurs(language))
}

/// Whether a language has a list of rude words, without which no game is clean.
pub fn is_screened(language: Language) -> bool {
    rude_words(language).next().is_some()
}
