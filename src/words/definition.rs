//! The answer to a look-up: a ruling, and the meanings that may be shown.

use serde::Serialize;

use super::{Meaning, Ruling, Vocabulary};
use crate::phrase::Phrase;
use crate::text::{excerpt, is_blank};

/// All that is said of a string that someone looks up.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Definition {
    /// As the word list spells it, or else as it was typed.
    pub word: String,
    /// Whether it is a word here.
    pub counts: bool,
    /// Whether it is one that most players know.
    pub common: bool,
    /// The ruling for programs: `common`, `rare`, `too_short`, `name`, `abbreviation`, `slur`, `banned`, `rude` or
    /// `unknown`.
    pub reason: &'static str,
    /// The ruling for people, as the rest of a sentence that starts with the word.
    pub ruling: String,
    /// The same for a page to translate.
    pub phrase: Phrase,
    /// One line for each sense.
    pub meanings: Vec<String>,
}

impl Definition {
    /// Looks up any string. `meanings_of` is given its folded letters. A clean game keeps only the clean ones.
    pub fn new<E>(
        typed: &str,
        vocabulary: &Vocabulary,
        min_length: usize,
        meanings_of: impl FnOnce(&str) -> Result<Vec<Meaning>, E>,
    ) -> Result<Self, E> {
        let (word, ruling) = match vocabulary.rule(typed, min_length) {
            Ok(entry) => (entry.spelling.into(), if entry.level.is_common() { Ruling::Common } else { Ruling::Rare }),
            Err(ruling) => (excerpt(typed.trim_matches(is_blank)), ruling),
        };
        let meanings = vocabulary.letters(typed).map(|letters| meanings_of(&letters)).transpose()?.unwrap_or_default();
        let shown = meanings.iter().filter(|meaning| meaning.is_clean() || !vocabulary.is_clean());
        Ok(Self {
            word,
            counts: ruling.counts(),
            common: ruling == Ruling::Common,
            reason: ruling.code(),
            ruling: ruling.to_string(),
            phrase: ruling.phrase(),
            meanings: shown.map(Meaning::to_string).collect(),
        })
    }
}
