//! The result of each round that a room has played. Every total is a sum of these, whoever has since left or moved.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::member::Deal;
use super::protocol::MemberId;
use crate::game::Round;

/// The number that stands for earlier rounds of which only the totals are known.
pub(super) const EARLIER: u32 = 0;

/// How one player did in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mark {
    pub(super) member: MemberId,
    /// The team that they then had.
    pub(super) team: Option<usize>,
    pub(super) points: u64,
    pub(super) words: usize,
    /// How many of those were spelling words, if the round had any.
    pub(super) spelled: Option<usize>,
}

/// How one round came out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RoundResult {
    pub(super) number: u32,
    pub(super) is_coop: bool,
    /// Whether it adds to the players' totals. It does not if it was co-op, or once those have been reset.
    pub(super) is_in_totals: bool,
    /// The same for the teams' totals, which also start again with new teams.
    pub(super) is_in_team_totals: bool,
    pub(super) marks: Vec<Mark>,
    /// Each team that played, with its points.
    pub(super) teams: Vec<(usize, u64)>,
}

/// The results, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ledger {
    pub(super) results: Vec<RoundResult>,
    /// Whether a round has ended since the room's owner was last there.
    pub(super) is_unseen: bool,
}

impl RoundResult {
    /// That of a round as it stands.
    pub(super) fn of(deal: &Deal, round: &Round) -> Self {
        let is_coop = deal.spec.is_coop;
        let mut marks = Vec::new();
        for (seat, entrant) in deal.entrants() {
            marks.push(Mark {
                member: entrant.id,
                team: entrant.player.team.filter(|_| !is_coop),
                points: round.score(seat),
                words: round.words(seat).count(),
                spelled: round.spelled_by(seat),
            });
        }
        let teams = deal.teams().map(|team| (team, round.team_score(team))).collect();
        Self { number: deal.number, is_coop, is_in_totals: !is_coop, is_in_team_totals: !is_coop, marks, teams }
    }

    /// A member's mark, if they played.
    pub(super) fn mark(&self, id: MemberId) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.member == id)
    }

    /// A team's points, if it played.
    pub(super) fn team_points(&self, team: usize) -> Option<u64> {
        self.teams.iter().find(|(other, _)| *other == team).map(|&(_, points)| points)
    }
}

impl Ledger {
    /// The total of each member who has a mark.
    pub(super) fn totals(&self) -> HashMap<MemberId, u64> {
        let mut totals = HashMap::new();
        for result in &self.results {
            for mark in &result.marks {
                *totals.entry(mark.member).or_default() += if result.is_in_totals { mark.points } else { 0 };
            }
        }
        totals
    }

    /// A team's total.
    pub(super) fn team_total(&self, team: usize) -> u64 {
        self.results
            .iter()
            .filter(|result| result.is_in_team_totals)
            .filter_map(|result| result.team_points(team))
            .sum()
    }

    /// Starts every total again from zero.
    pub(super) fn reset_totals(&mut self) {
        for result in &mut self.results {
            result.is_in_totals = false;
        }
        self.reset_team_totals();
    }

    /// Starts the teams' totals again from zero.
    pub(super) fn reset_team_totals(&mut self) {
        for result in &mut self.results {
            result.is_in_team_totals = false;
        }
    }

    /// Keeps only the totals of some members. A lone player needs no more, since their history has each round.
    pub(super) fn keep_totals_of(&mut self, members: impl Iterator<Item = MemberId>) {
        let totals = self.totals();
        let marks =
            members.filter_map(|member| Some(Mark { member, points: *totals.get(&member)?, ..Mark::default() }));
        self.results =
            vec![RoundResult { number: EARLIER, is_in_totals: true, marks: marks.collect(), ..RoundResult::default() }];
    }
}
