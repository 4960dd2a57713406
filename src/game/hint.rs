//! Hints: where a word starts, then its first letters, then the word.

use std::cmp::Reverse;
use std::fmt;

use super::{Round, SeatId};
use crate::board::Cell;
use crate::solve::Word;
use crate::text::counted;

/// The hint that gives a word away.
const LAST_STAGE: usize = 3;

/// One step towards a word. It displays as a sentence.
#[derive(Clone, Debug)]
pub(crate) struct Hint {
    /// The letters of the word, which only the last step tells.
    pub(crate) letters: String,
    /// As much of the word's path as is given away.
    pub(crate) path: Vec<Cell>,
    sentence: String,
}

impl Round {
    /// The next hint for a seat, or `None` if no common word is left to give. The same play gets the same hints.
    pub(crate) fn next_hint(&self, id: SeatId) -> Option<Hint> {
        let seat = &self.seats()[id];
        let stage = |word: &Word| seat.hints.get(word.letters()).copied().unwrap_or(0);
        let is_open = |word: &&Word| word.is_common() && stage(word) < LAST_STAGE && !self.is_taken(id, word.letters());
        // A word that is under way goes on. Then come the best-known words, and those of a length worth the hint.
        let rank = |word: &&Word| (Reverse(stage(word)), word.level(), word.length().abs_diff(5));
        let word = self.solution().words().iter().filter(is_open).min_by_key(rank)?;

        let (stage, board, length) = (stage(word) + 1, self.board(), counted(word.length(), "letter"));
        let tiles = [1, word.path().len().div_ceil(2).max(2).min(word.path().len()), word.path().len()][stage - 1];
        let path = word.path()[..tiles].to_vec();
        let start = board.language().upper(&path.iter().map(|&cell| board.tile(cell).letters()).collect::<String>());
        let sentence = match (stage, path[0].row() + 1, path[0].column() + 1) {
            (1, row, column) => format!("A word of {length} starts at the {start} in row {row}, column {column}."),
            (2, ..) => format!("The word of {length} starts with {start}."),
            _ => format!("The word is {}.", board.language().upper(word.text())),
        };
        Some(Hint { letters: word.letters().into(), path, sentence })
    }

    /// Notes that a seat had one more hint of a word.
    pub(crate) fn count_hint(&mut self, id: SeatId, letters: &str) {
        *self.seat_mut(id).hints.entry(letters.into()).or_default() += 1;
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}
