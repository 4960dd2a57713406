//! Who is in a room and what they are playing: all that is stored of it but the moves.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use super::member::{Deal, Member};
use super::protocol::{Cause, Kind, MemberId, NewRoom, OrRefused};
use super::spelling::Homework;
use super::{limits, names};
use crate::deal::{Purpose, Settings};
use crate::game::SeatId;
use crate::phrase::Phrase;
use crate::rules::Rules;

/// The seat of whoever opened the room.
pub(super) const MAKER: MemberId = 0;

/// A room's lasting state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub(super) kind: Kind,
    /// The day of a daily board, since 1970.
    pub(super) day: Option<u64>,
    /// Whether that board was begun after its day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_late: bool,
    pub(super) settings: Settings,
    /// The token that the room was opened with, which always gives it back to its maker.
    pub(super) key: Option<String>,
    /// Who may change the room and read its marks.
    pub(super) owner: MemberId,
    /// Who starts and ends the rounds: the owner, or someone who stands in while they are away.
    pub(super) host: MemberId,
    /// In the order of joining. Those who have gone stay here for as long as they have marks.
    pub(super) members: Vec<Member>,
    pub(super) next_id: MemberId,
    pub(super) deal: Option<Deal>,
    /// Whether newcomers are kept out.
    #[serde(default)]
    pub(super) is_locked: bool,
    pub(super) team_count: usize,
    #[serde(default)]
    pub(super) spelling: Option<Homework>,
    pub(super) ledger: Ledger,
}

impl Table {
    /// A new room on some date, with its maker in the first seat.
    pub(super) fn open(
        NewRoom { kind, name, day, late, mut settings, resume }: NewRoom,
        token: String,
        date: u64,
    ) -> OrRefused<Self> {
        let today = date / limits::DAY;
        let day = (kind == Kind::Daily).then_some(day.unwrap_or(today));
        let is_late = day.is_some() && late == Some(true);
        // The puzzle of an earlier day can still be taken up, on the board that it had.
        if let Some(day) = day.filter(|_| resume.is_none()) {
            // No time zone is further than a day from UTC.
            Cause::BadRequest.unless(day.abs_diff(today) <= 1 || is_late && day < today, Phrase::NotToday)?;
            settings = settings.daily();
        }
        let usual_name = if kind == Kind::Room { String::new() } else { Phrase::You.to_string() };
        let name = names::tidied(&name.unwrap_or(usual_name))?;
        Ok(Self {
            kind,
            day,
            is_late,
            settings,
            key: Some(token.clone()),
            owner: MAKER,
            host: MAKER,
            members: vec![Member::person(MAKER, name, token)],
            next_id: MAKER + 1,
            deal: None,
            is_locked: false,
            team_count: 0,
            spelling: None,
            ledger: Ledger::default(),
        })
    }

    /// The members who are in the room.
    pub(super) fn seated(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_seated())
    }

    /// Those of them who are not the computer.
    pub(super) fn people(&self) -> impl Iterator<Item = &Member> {
        self.seated().filter(|member| member.opponent.is_none())
    }

    /// Whether a person is in the room.
    pub(super) fn has_person(&self, id: MemberId) -> bool {
        self.people().any(|member| member.id == id)
    }

    /// The person in the room whose token this is.
    pub(super) fn holder_of(&self, token: &str) -> Option<MemberId> {
        self.people().find(|member| member.token.as_deref() == Some(token)).map(|member| member.id)
    }

    /// The members who take part in the next round.
    pub(super) fn players(&self) -> impl Iterator<Item = &Member> {
        // The computer sits out when all fill one list, since it would take the words that people are looking for.
        self.seated().filter(|member| !member.is_watching && (!self.is_coop() || member.opponent.is_none()))
    }

    /// Each member who plays or has a mark, with their total, the highest first.
    pub(super) fn ranked(&self) -> Vec<(&Member, u64)> {
        let totals = self.ledger.totals();
        let mut ranked = Vec::new();
        for member in &self.members {
            let total = totals.get(&member.id).copied();
            if total.is_some() || member.is_player() {
                ranked.push((member, total.unwrap_or(0)));
            }
        }
        ranked.sort_by_key(|&(_, total)| Reverse(total));
        ranked
    }

    /// Whether all the players of the next round fill one list.
    pub(super) fn is_coop(&self) -> bool {
        self.settings.coop && self.kind == Kind::Room
    }

    /// Some rules with the rule for shared words that so many players get here. A lone player's are the rule set's.
    pub(super) fn rules_among(&self, rules: Rules, players: usize, has_spelling: bool) -> Rules {
        let chosen = self.settings.shared.as_ref().filter(|_| self.kind == Kind::Room);
        let rules = rules.among(players, chosen.and_then(|name| name.parse().ok()));
        if has_spelling { rules.for_spelling() } else { rules }
    }

    /// Whether the room is run by someone who does not play.
    pub(super) fn is_watched(&self) -> bool {
        self.seated().any(|member| member.is_watching)
    }

    /// The member with an id, in the room or not.
    pub(super) fn member(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    /// The member whose name looks like this one, in the room or not.
    pub(super) fn named(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| names::are_alike(&member.name, name))
    }

    /// The team that a newcomer joins, if there are teams.
    pub(super) fn smallest_team(&self) -> Option<usize> {
        (0..self.team_count).min_by_key(|&team| self.seated().filter(|member| member.team == Some(team)).count())
    }

    /// Whether a round that waits for its player has been begun and not ended: a puzzle, or one that is paused.
    pub fn has_waiting_round(&self) -> bool {
        let waits = |deal: &Deal| deal.paused_at.is_some() || Purpose::of(&deal.spec).waits;
        self.deal.as_ref().is_some_and(|deal| !deal.is_over && waits(deal))
    }

    /// Stops a lone player's clock, or starts it again where it stood.
    pub(super) fn pause(&mut self, is_paused: bool, now: u64) -> OrRefused<()> {
        Cause::Forbidden.unless(self.kind != Kind::Room, Phrase::unforeseen("Only a round alone can be paused."))?;
        let deal = self.open_deal().ok_or(Cause::NotNow.because(Phrase::NoRoundUnderWay))?;
        if is_paused {
            deal.paused_at.get_or_insert(now);
        } else if let Some(paused_at) = deal.paused_at.take() {
            deal.starts_at += now.saturating_sub(paused_at);
        }
        Ok(())
    }

    /// The round that is not over, if there is one.
    pub(super) fn open_deal(&mut self) -> Option<&mut Deal> {
        self.deal.as_mut().filter(|deal| !deal.is_over)
    }

    /// Refuses while a round is under way.
    pub(super) fn check_between_rounds(&self) -> OrRefused<()> {
        Cause::NotNow.unless(self.deal.as_ref().is_none_or(|deal| deal.is_over), Phrase::RoundIsUnderWay)
    }

    /// Refuses unless another round can be dealt.
    pub(super) fn check_start(&self) -> OrRefused<()> {
        self.check_between_rounds()?;
        Cause::NotNow.unless(self.kind != Kind::Daily, Phrase::OneDailyBoard)?;
        Cause::NotNow.unless(self.players().any(|member| member.opponent.is_none()), Phrase::NobodyToPlay)?;
        let full = Phrase::TooManyRounds { count: limits::ROUNDS };
        Cause::Full.unless(self.ledger.results.len() < limits::ROUNDS, full)
    }

    /// Notes that a seat at the round has no more words.
    pub(super) fn set_done(&mut self, SeatId(seat): SeatId) {
        if let Some(deal) = self.open_deal() {
            deal.spec.players[seat].is_done = true;
        }
    }
}
