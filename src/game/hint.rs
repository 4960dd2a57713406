//! Hints: where a word starts, then its first letters, then the word.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;
use std::time::Duration;

use super::{Action, Event, Refusal, Round, SeatId};
use crate::board::Cell;
use crate::phrase::Phrase;
use crate::solve::Word;
use crate::words::rude_words;

/// The hint that gives a word away.
const LAST_STAGE: usize = 3;

/// One step towards a word. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    path: Vec<Cell>,
    /// How many letters the word has.
    length: usize,
    /// Those that are given away, in capitals.
    letters: String,
    /// Which hint of its word it is, from one.
    stage: usize,
}

impl Hint {
    /// As much of the word's path as is given away.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The sentence, for a board on which the word's first die is shown in some cell.
    pub(crate) fn sentence(&self, start: Cell) -> Phrase {
        let count = self.length;
        let letters = self.letters.clone();
        match self.stage {
            1 => Phrase::HintOfStart { count, letters, row: start.row() + 1, column: start.column() + 1 },
            2 => Phrase::HintOfLetters { count, letters },
            _ => Phrase::HintOfWord { letters },
        }
    }
}

impl Round {
    /// Gives a seat its next hint: where a common word starts, then its first letters, then the word.
    ///
    /// `None` if no common word is left to give. The same play gets the same hints.
    pub fn hint(&mut self, seat: SeatId, elapsed: Duration) -> Option<Hint> {
        let stage = |word: &Word| self.seat(seat).hints_of(word);
        // In co-op, someone who keeps rude words off may be playing with those who allow them.
        let unfit: HashSet<&str> = rude_words(self.board().language()).filter(|_| self.is_coop).collect();
        let is_open = |word: &&Word| {
            word.is_common()
                && !unfit.contains(word.letters())
                && stage(word) < LAST_STAGE
                && !self.is_taken(seat, word.letters())
        };
        // A word that is under way goes on. Then come those of a drill, the best-known words, and those of a length
        // worth the hint.
        let is_drilled = |word: &Word| self.drill.iter().any(|letters| letters == word.letters());
        let rank = |word: &&Word| (Reverse((stage(word), is_drilled(word))), word.level(), word.length().abs_diff(5));
        let word = self.solution().words().iter().filter(is_open).min_by_key(rank)?;

        let stage = stage(word) + 1;
        let board = self.board();
        let length = word.length();
        let tiles = [1, word.path().len().div_ceil(2).max(2).min(word.path().len()), word.path().len()][stage - 1];
        let path = word.path()[..tiles].to_vec();
        let start: String = path.iter().map(|&cell| board.tile(cell).letters()).collect();
        let letters = board.language().upper(if stage == LAST_STAGE { word.text() } else { &start });
        self.add_hint(seat, Event::new(Action::Hint, word.letters(), elapsed));
        Some(Hint { path, length, letters, stage })
    }
}

/// Traces some folded letters for a seat: their path, or else the furthest one and what stops it.
///
/// While the round is in play, which is when there is a time, the path of a word that the seat lacks is a hint.
pub fn show_path(
    round: &mut Round,
    seat: SeatId,
    letters: &str,
    elapsed: Option<Duration>,
) -> Result<Vec<Cell>, (Vec<Cell>, Refusal)> {
    let is_new = round.solution().position(letters).is_some() && !round.is_taken(seat, letters);
    if let Some(elapsed) = elapsed.filter(|_| is_new) {
        round.add_hint(seat, Event::new(Action::Hint, letters, elapsed));
    }
    round.trace(letters)
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence(self.path[0]).fmt(f)
    }
}
