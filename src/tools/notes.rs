//! What a tool says of how it read its input.

use serde::Serialize;

use crate::phrase::Phrase;

/// What was left out, or could have been read in another way.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Notes {
    /// In English.
    notes: Vec<String>,
    /// The same for a page to translate.
    note_phrases: Vec<Phrase>,
}

impl From<Vec<Phrase>> for Notes {
    fn from(note_phrases: Vec<Phrase>) -> Self {
        Self { notes: note_phrases.iter().map(Phrase::to_string).collect(), note_phrases }
    }
}
