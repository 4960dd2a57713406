//! A spelling list that a room plays through, a board each round.

use serde::{Deserialize, Serialize};

use super::limits;
use super::protocol::{Cause, OrRefused};
use crate::phrase::Phrase;

/// The words of a list, as they are written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Homework {
    pub(super) words: Vec<String>,
    /// Those that have not been on a board since the list last started.
    pub(super) left: Vec<String>,
}

/// Refuses a list that is too long for a room.
pub(crate) fn check_spelling(words: &[String]) -> OrRefused<()> {
    let bytes = serde_json::to_string(words).map_or(0, |json| json.len());
    let fits = words.len() <= limits::SPELLING_WORDS && bytes <= limits::SPELLING_BYTES;
    let (words, bytes) = (limits::SPELLING_WORDS, limits::SPELLING_BYTES);
    Cause::TooLarge.unless(fits, Phrase::RoomListTooLong { words, bytes })
}

impl Homework {
    /// The words for the next boards. After the last, the list starts again.
    pub(super) fn to_play(&self) -> Vec<String> {
        if self.left.is_empty() { self.words.clone() } else { self.left.clone() }
    }
}
