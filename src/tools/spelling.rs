//! The words of a spelling list that was pasted, for a room to play.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::terms::terms;
use crate::deal::{Dealer, Settings};
use crate::decode::pasted;
use crate::generate::Speller;
use crate::session::{OrRefused, check_spelling};
use crate::words::SpellingList;

/// A list to read.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SpellingRequest {
    /// As a teacher keeps it.
    list: String,
    #[serde(default)]
    settings: Settings,
}

/// What a list holds.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SpellingWords {
    /// As they are written. They fit in one message.
    words: Vec<String>,
    #[serde(flatten)]
    notes: Notes,
}

/// Reads it.
pub(super) fn read(request: SpellingRequest, dealer: &Dealer) -> OrRefused<SpellingWords> {
    let (choices, vocabulary) = terms(&request.settings, dealer)?;
    let list = SpellingList::parse(&pasted(&request.list)?, choices.language)?;
    let speller = Speller::new(&list, vocabulary, choices.rules, choices.size)?;
    let words: Vec<String> = list.words.into_iter().map(|word| word.written).collect();
    check_spelling(&words)?;
    Ok(SpellingWords { words, notes: [list.notes, speller.notes].concat().into() })
}
