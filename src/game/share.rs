//! How far a seat has come.

use super::{Round, SeatId};
use crate::solve::Word;

/// How many of some words a seat found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// How many it found.
    pub found: usize,
    /// How many there are.
    pub total: usize,
}

impl Share {
    /// A seat's share of the board's words that pass a test.
    pub fn of(round: &Round, seat: SeatId, counts: impl Fn(&Word) -> bool) -> Self {
        let words = || round.solution().words().iter().filter(|word| counts(word));
        Self { found: words().filter(|word| round.seat(seat).has(word.letters())).count(), total: words().count() }
    }

    /// How many are not found.
    pub fn left(self) -> usize {
        self.total - self.found
    }

    /// The share in whole percent, which is 0 only when nothing is found, and 100 only when nothing is left.
    pub fn percent(self) -> usize {
        self.found.saturating_mul(100).checked_div(self.total).unwrap_or(0).max(self.found.min(1))
    }
}
