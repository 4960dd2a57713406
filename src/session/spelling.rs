//! A spelling list that a room plays through, a board each round.

use serde::{Deserialize, Serialize};

use super::limits;
use super::protocol::{Cause, OrRefused};
use super::settings::Choices;
use crate::game::Spec;
use crate::generate::Speller;
use crate::words::{SpellingList, Vocabulary};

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
    Cause::TooLarge.unless(fits, format!("A room's list may have {words} words and {bytes} bytes at most."))
}

impl Homework {
    /// A round with no players yet, whose board holds some of the words that are left. Those are then left no longer.
    pub(super) fn next<P>(&mut self, choices: &Choices, vocabulary: &Vocabulary, seed: u64) -> OrRefused<Spec<P>> {
        if self.left.is_empty() {
            self.left = self.words.clone();
        }
        let list = SpellingList::of_entries(&self.left, choices.language)?;
        let speller = Speller::new(&list, vocabulary, choices.rules, choices.size)?;
        let mut boards = speller.boards(seed, 1)?.into_iter();
        let first = boards.next().expect("a list has a word");
        self.left = boards.flat_map(|later| later.words).map(|word| word.written).collect();
        let spelling = first.words.into_iter().map(|word| word.written).collect();
        Ok(Spec { spelling, ..Spec::new(first.board, speller.rules, Vec::new()) })
    }
}
