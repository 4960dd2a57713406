//! Hints: where a word starts, then its first letters, then the word.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;
use std::time::Duration;

use super::{Action, Event, Refusal, Round, SeatId};
use crate::board::Cell;
use crate::solve::Word;
use crate::text::counted;
use crate::words::rude_words;

/// The hint that gives a word away.
const LAST_STAGE: usize = 3;

/// One step towards a word. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    path: Vec<Cell>,
    /// The sentence, up to any place and its full stop.
    opening: String,
    names_place: bool,
}

impl Hint {
    /// As much of the word's path as is given away.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The sentence, for a board on which the word's first die is shown in some cell.
    pub(crate) fn sentence(&self, start: Cell) -> String {
        match self.names_place {
            true => format!("{} in row {}, column {}.", self.opening, start.row() + 1, start.column() + 1),
            false => format!("{}.", self.opening),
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

        let (stage, board, length) = (stage(word) + 1, self.board(), counted(word.length(), "letter"));
        let tiles = [1, word.path().len().div_ceil(2).max(2).min(word.path().len()), word.path().len()][stage - 1];
        let path = word.path()[..tiles].to_vec();
        let start = board.language().upper(&path.iter().map(|&cell| board.tile(cell).letters()).collect::<String>());
        let opening = match stage {
            1 => format!("A word of {length} starts at the {start}"),
            2 => format!("The word of {length} starts with {start}"),
            _ => format!("The word is {}", board.language().upper(word.text())),
        };
        self.add_hint(seat, Event::new(Action::Hint, word.letters(), elapsed));
        Some(Hint { path, opening, names_place: stage == 1 })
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
        f.write_str(&self.sentence(self.path[0]))
    }
}
