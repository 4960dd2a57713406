//! The final scores of a round, which follow from its finds and its rules.

use super::{Round, SeatId};
use crate::rules::Sharing;
use crate::solve::Word;

/// How one seat ends a round.
#[derive(Clone, Debug)]
pub(crate) struct Standing<'a> {
    /// The words that score.
    pub(crate) kept: Vec<&'a Word>,
    /// The words lost to another seat.
    pub(crate) cancelled: Vec<&'a Word>,
    pub(crate) points: u64,
}

impl Round {
    /// What a seat keeps and loses.
    pub(crate) fn standing(&self, id: SeatId) -> Standing<'_> {
        let seat = self.seat(id);
        let others = || self.seat_ids().filter(|&other| other != id).map(|other| self.seat(other));
        let is_lost = |word: &&Word| match self.rules().sharing() {
            Sharing::Cancels => !seat.has_handicap() && others().any(|other| other.has(word.letters())),
            Sharing::ComputerTakesTheRest => {
                seat.opponent().is_some()
                    && others().any(|other| other.opponent().is_none() && other.has(word.letters()))
            }
            Sharing::AllKeep => false,
        };
        let (cancelled, kept): (Vec<_>, Vec<_>) = seat.words().partition(is_lost);
        Standing { points: kept.iter().map(|word| u64::from(word.points())).sum(), kept, cancelled }
    }

    /// A seat's points if the round were to end as it stands, with any shared words cancelled as its rules say.
    pub fn score(&self, seat: SeatId) -> u64 {
        self.standing(seat).points
    }

    /// The seats with the highest score, which are several in a tie.
    pub fn winners(&self) -> Vec<SeatId> {
        let scores: Vec<(SeatId, u64)> = self.seat_ids().map(|id| (id, self.score(id))).collect();
        let highest = scores.iter().map(|&(_, score)| score).max();
        scores.into_iter().filter(|&(_, score)| Some(score) == highest).map(|(id, _)| id).collect()
    }

    /// The seats that found a word.
    pub(crate) fn finders(&self, word: &Word) -> impl Iterator<Item = SeatId> {
        self.seat_ids().filter(|&id| self.seat(id).has(word.letters()))
    }

    /// Every seat.
    fn seat_ids(&self) -> impl Iterator<Item = SeatId> {
        (0..self.seats().len()).map(SeatId)
    }
}
