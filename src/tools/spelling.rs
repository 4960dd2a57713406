//! A spelling list that was pasted: how it reads, and its words for a room to play.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::terms::terms;
use crate::deal::{Dealer, Settings};
use crate::decode::pasted;
use crate::error::Result;
use crate::generate::Speller;
use crate::phrase::Phrase;
use crate::reading::{Corrections, Reading};
use crate::session::{OrRefused, check_spelling};
use crate::words::{SpellingList, Vocabulary, read_spelling};

/// A list to read.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SpellingRequest {
    /// As a teacher keeps it.
    list: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<Corrections>", optional))]
    corrections: Corrections,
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

/// How a list is proposed to be read, and what would come of that.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListProposal {
    reading: Reading,
    title: Option<String>,
    /// As they are written.
    words: Vec<String>,
    /// Why no sheet can be made of it, such as that it has no words.
    problem: Option<Phrase>,
    #[serde(flatten)]
    notes: Notes,
}

/// Proposes a reading. A doubt is no failure here, but part of the answer.
pub(super) fn propose(request: SpellingRequest, dealer: &Dealer) -> OrRefused<ListProposal> {
    let (choices, vocabulary) = terms(&request.settings, dealer)?;
    let reading = read_spelling(&pasted(request.list)?, vocabulary.lexicon(), &request.corrections)?;
    let list = SpellingList::of_reading(&reading, choices.language);
    let problem = list.as_ref().err().map(|error| error.phrase());
    let SpellingList { title, words, notes, .. } = list.unwrap_or_default();
    let words = words.into_iter().map(|word| word.written).collect();
    Ok(ListProposal { reading, title, words, problem, notes: notes.into() })
}

/// The list in a pasted text, unless its reading is in doubt. Its notes start with what is no word or clue.
pub(super) fn list_in(text: &str, corrections: &Corrections, vocabulary: &Vocabulary) -> Result<SpellingList> {
    let reading = read_spelling(&pasted(text)?, vocabulary.lexicon(), corrections)?;
    reading.settled()?;
    let mut list = SpellingList::of_reading(&reading, vocabulary.lexicon().language())?;
    list.notes.splice(..0, reading.notes());
    Ok(list)
}

/// Reads it for a room.
pub(super) fn read(request: SpellingRequest, dealer: &Dealer) -> OrRefused<SpellingWords> {
    let (choices, vocabulary) = terms(&request.settings, dealer)?;
    let list = list_in(&request.list, &request.corrections, vocabulary)?;
    let speller = Speller::new(&list, vocabulary, choices.rules, choices.size)?;
    let words: Vec<String> = list.words.into_iter().map(|word| word.written).collect();
    check_spelling(&words)?;
    Ok(SpellingWords { words, notes: [list.notes, speller.notes].concat().into() })
}
