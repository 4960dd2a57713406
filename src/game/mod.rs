//! A round of the game: seats, guesses, verdicts, hints and scores. Every front end plays this one round.

mod hint;
mod list;
mod opponent;
mod round;
mod seat;
mod standing;
mod verdict;

pub(crate) use hint::Hint;
pub(crate) use list::guesses_in;
pub use opponent::Opponent;
pub(crate) use round::Round;
pub(crate) use seat::{Seat, SeatId};
pub(crate) use verdict::{Refusal, Verdict};

use crate::board::Size;
use crate::error::Result;

/// The most rows or columns of a board that people play on.
pub(crate) const MAX_SIDE: usize = 12;

/// Refuses a board too large to play on.
pub(crate) fn playable(size: Size) -> Result<Size> {
    size.at_most(MAX_SIDE, "a board to play on")
}
