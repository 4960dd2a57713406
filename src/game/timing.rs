//! When each player's turn ends. That follows from the rules' clock and from what they have done.

use std::time::Duration;

use super::{Round, SeatId};

impl Round {
    /// The time that remains, or `None` if there is no clock.
    pub fn time_left(&self, elapsed: Duration) -> Option<Duration> {
        let people = self.seat_ids().filter(|&id| self.seat(id).opponent().is_none());
        let end = people.filter_map(|id| self.end_of_turn(id)).max().or(self.rules().time_limit());
        end.map(|end| end.saturating_sub(elapsed))
    }

    /// When a seat's time runs out unless it finds more words, or `None` if there is no clock.
    pub(crate) fn end_of_turn(&self, id: SeatId) -> Option<Duration> {
        let (start, clock) = (self.rules().time_limit()?, self.rules().clock());
        let finds = self.side(id).flat_map(|seat| seat.times().zip(seat.words()));
        Some(finds.fold(start, |end, (at, word)| clock.after_word(start, end, at, word.length())))
    }

    /// How many more wrong guesses end a seat's turn, if they are counted.
    pub(crate) fn strikes_left(&self, id: SeatId) -> Option<usize> {
        Some(self.rules().clock().strikes?.saturating_sub(self.side(id).map(|seat| seat.strikes.len()).sum()))
    }

    /// Whether the clock has ended a seat's turn.
    pub(crate) fn is_out(&self, id: SeatId, elapsed: Duration) -> bool {
        self.strikes_left(id) == Some(0) || self.end_of_turn(id).is_some_and(|end| end <= elapsed)
    }
}
