//! What a page sends to look a word up.

use serde::Deserialize;

use super::OrRefused;
use crate::deal::Dealer;
use crate::rules::Rules;
use crate::words::{Definition, Language, Meaning};

/// A string to rule on and to define, and the kind of round that it is meant for.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct LookUp {
    /// As it was typed.
    pub word: String,
    /// The usual language, if this is missing.
    pub language: Option<String>,
    /// True, if this is missing.
    pub clean: Option<bool>,
    /// That of the usual rules, if this is missing.
    pub min_length: Option<usize>,
}

impl LookUp {
    /// Rules on the string, with the meanings that `meanings_of` has for its folded letters.
    pub fn answer(
        &self,
        dealer: &Dealer,
        meanings_of: impl FnOnce(&str, Language) -> OrRefused<Vec<Meaning>>,
    ) -> OrRefused<Definition> {
        let language = self.language.as_deref().map_or(Ok(dealer.usual_language()), str::parse)?;
        let vocabulary = dealer.vocabulary(language, self.clean.unwrap_or(true))?;
        let min_length = self.min_length.unwrap_or(Rules::default().min_length());
        Definition::new(&self.word, vocabulary, min_length, |letters| meanings_of(letters, language))
    }
}
