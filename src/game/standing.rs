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

/// How many of some words a seat found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Share {
    pub(crate) found: usize,
    pub(crate) total: usize,
}

impl Share {
    /// How many are not found.
    pub(crate) fn left(self) -> usize {
        self.total - self.found
    }

    /// The share in whole percent, which is 0 only when nothing is found, and 100 only when nothing is left.
    pub(crate) fn percent(self) -> usize {
        (self.found * 100).checked_div(self.total).unwrap_or(0).max(self.found.min(1))
    }
}

impl Round {
    /// What a seat keeps and loses.
    pub(crate) fn standing(&self, id: SeatId) -> Standing<'_> {
        let seat = &self.seats()[id];
        let others = || self.seats().iter().enumerate().filter(|&(other, _)| other != id).map(|(_, other)| other);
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

    /// The seats with the most points.
    pub(crate) fn winners(&self) -> Vec<SeatId> {
        let points: Vec<u64> = (0..self.seats().len()).map(|id| self.standing(id).points).collect();
        (0..points.len()).filter(|&id| Some(&points[id]) == points.iter().max()).collect()
    }

    /// A seat's share of the board's words that pass a test.
    pub(crate) fn share(&self, id: SeatId, counts: impl Fn(&Word) -> bool) -> Share {
        let words = || self.solution().words().iter().filter(|word| counts(word));
        Share { found: words().filter(|word| self.seats()[id].has(word.letters())).count(), total: words().count() }
    }
}
