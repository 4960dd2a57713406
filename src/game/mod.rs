//! A round of the game: seats, guesses, verdicts and scores. Every front end plays this one round.

mod round;
mod standing;
mod verdict;

pub(crate) use round::{Find, Round, Seat, SeatId};
pub(crate) use verdict::{Refusal, Verdict};

/// The most rows or columns of a board that people play on.
pub(crate) const MAX_SIDE: usize = 12;
