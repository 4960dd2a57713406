//! The final scores of a round, which follow from its finds and its rules.

use std::collections::HashMap;

use super::{Round, Seat, SeatId};
use crate::rules::Sharing;
use crate::solve::Word;

/// How one seat ends a round.
#[derive(Clone, Debug)]
pub(crate) struct FinalScore<'a> {
    /// The words that score.
    pub(crate) kept: Vec<&'a Word>,
    /// The words lost to another seat.
    pub(crate) cancelled: Vec<&'a Word>,
    pub(crate) points: u64,
}

impl Round {
    /// What a seat keeps and loses.
    pub(crate) fn standing(&self, id: SeatId) -> FinalScore<'_> {
        let seat = self.seat(id);
        let is_shared = |word: &Word| !seat.has_handicap() && self.rivals_with(id, word).next().is_some();
        let is_lost = |word: &&Word| match self.rules().sharing() {
            Sharing::Cancels => is_shared(word),
            Sharing::CancelsButSpelling => is_shared(word) && !self.is_spelling_word(word),
            Sharing::ComputerTakesTheRest => {
                seat.opponent().is_some() && self.rivals_with(id, word).any(|rival| rival.opponent().is_none())
            }
            Sharing::AllKeep | Sharing::UniqueDoubles => false,
        };
        let (cancelled, kept): (Vec<_>, Vec<_>) = seat.words().partition(is_lost);
        FinalScore { points: kept.iter().map(|word| u64::from(self.award(id, word))).sum(), kept, cancelled }
    }

    /// What a word that a seat keeps earns it in the end.
    pub(crate) fn award(&self, id: SeatId, word: &Word) -> u32 {
        let is_doubled =
            self.rules().sharing() == Sharing::UniqueDoubles && self.rivals_with(id, word).next().is_none();
        word.points().saturating_mul(if is_doubled { 2 } else { 1 })
    }

    /// A team's points. Each word counts once, however many of the team found it.
    pub(crate) fn team_score(&self, team: usize) -> u64 {
        let members = self.seat_ids().filter(|&id| self.seat(id).team() == Some(team));
        let awards = |id| self.standing(id).kept.into_iter().map(move |word| (word.letters(), self.award(id, word)));
        members.flat_map(awards).collect::<HashMap<_, _>>().into_values().map(u64::from).sum()
    }

    /// The other seats that found a word, but for team mates.
    fn rivals_with(&self, id: SeatId, word: &Word) -> impl Iterator<Item = &Seat> {
        let team = self.seat(id).team();
        let others = self.finders(word).filter(move |&other| other != id).map(|other| self.seat(other));
        others.filter(move |other| team.is_none() || other.team() != team)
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
    pub(crate) fn seat_ids(&self) -> impl Iterator<Item = SeatId> {
        (0..self.seats().len()).map(SeatId)
    }
}
