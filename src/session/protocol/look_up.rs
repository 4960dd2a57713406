//! What a page sends to look a word up.

use serde::Deserialize;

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
