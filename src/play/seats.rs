//! The two seats of a game at the console.

use crate::game::{Opponent, Round, SeatId};

/// The seat of the person at the console.
pub(super) const PLAYER: SeatId = SeatId(0);
/// The seat of the computer.
pub(super) const COMPUTER: SeatId = SeatId(1);

/// The player's opponent, if there is one.
pub(super) fn opponent_of(round: &Round) -> Option<Opponent> {
    round.seat(COMPUTER).opponent().filter(|&opponent| opponent != Opponent::None)
}

/// Whether an opponent finds its words over time, as a person does.
pub(super) fn takes_time(opponent: Opponent) -> bool {
    !matches!(opponent, Opponent::None | Opponent::Perfect)
}
