//! A room's table joined to its round.

use std::collections::HashMap;
use std::time::Duration;

use super::limits;
use super::protocol::{Cause, Kind, MemberId, OrRefused, Phase};
use super::record::Move;
use super::table::{Deal, Entrant, Mark, Table};
use crate::game::{Round, SeatId};
use crate::learn::performance;
use crate::solve::Word;
use crate::words::Vocabulary;

/// A table, with its latest round as that stands.
#[derive(Clone, Debug)]
pub struct Room {
    pub(super) table: Table,
    round: Option<Round>,
    /// Each good guess by its sender and id, with its word.
    accepted: HashMap<(MemberId, u64), String>,
}

impl Room {
    /// A room that has had no round.
    pub(super) fn new(table: Table) -> Self {
        Self { table, round: None, accepted: HashMap::new() }
    }

    /// A room as its moves leave it, given the words of its round.
    pub(super) fn replay(table: Table, vocabulary: &Vocabulary, moves: &[Move]) -> OrRefused<Self> {
        let Some(deal) = &table.deal else { return Ok(Self::new(table)) };
        let events = moves.iter().filter_map(|made| Some((deal.entrant(made.member)?.0, made.event.clone())));
        let finals = || deal.entrants().filter_map(|(seat, entrant)| Some((seat, entrant.final_words.as_ref()?)));
        let vocabulary = vocabulary.keeping(finals().flat_map(|(_, words)| words.split_whitespace()));
        let mut round = Round::replay(&deal.spec, &vocabulary, events.collect())?;
        finals().for_each(|(seat, words)| round.restore_words(seat, words.split_whitespace()));
        let accepted = moves.iter().filter_map(|made| Some(((made.member, made.guess?), made.event.word.clone())));
        Ok(Self { table, round: Some(round), accepted: accepted.collect() })
    }

    /// Takes on a changed table of the same round, and seats any late comer at it.
    pub(super) fn set_table(&mut self, table: Table) {
        if let Some((deal, round)) = table.deal.as_ref().zip(self.round.as_mut()) {
            for entrant in &deal.spec.players[round.seats().len()..] {
                round.sit(entrant.player);
            }
            round.share_as(deal.spec.rules);
        }
        self.table = table;
    }

    /// The latest round, if there has been one.
    pub(super) fn game(&self) -> Option<(&Deal, &Round)> {
        self.table.deal.as_ref().zip(self.round.as_ref())
    }

    /// The latest round, unless it is over.
    fn open_game(&self) -> Option<(&Deal, &Round)> {
        self.game().filter(|(deal, _)| !deal.is_over)
    }

    /// How long the round has been played for.
    pub(super) fn elapsed(&self, now: u64) -> Duration {
        Duration::from_millis(self.table.deal.as_ref().map_or(0, |deal| now.saturating_sub(deal.starts_at)))
    }

    /// Where the latest round stands.
    pub(super) fn phase(&self, now: u64) -> Option<Phase> {
        Some(match self.table.deal.as_ref()? {
            deal if deal.is_over => Phase::Over,
            deal if now < deal.starts_at => Phase::Countdown,
            _ => Phase::Playing,
        })
    }

    /// The round and a member's seat at it, while the member may still play.
    pub(super) fn playing(&mut self, id: MemberId, now: u64) -> OrRefused<(&mut Round, SeatId)> {
        let deal = self.table.deal.as_ref().filter(|_| self.phase(now) == Some(Phase::Playing));
        let seat = deal.and_then(|deal| deal.entrant(id)).filter(|(_, entrant)| !entrant.is_done);
        let playing = self.round.as_mut().zip(seat.map(|(seat, _)| seat));
        playing.ok_or(Cause::NotNow.because("You are not playing a round just now."))
    }

    /// The round's latest event as a member's move. If it was a guess, its id is remembered.
    pub(super) fn last_move(&mut self, member: MemberId, guess: Option<u64>) -> Option<Move> {
        let (_, event) = self.round.as_ref()?.events().last()?.clone();
        self.accepted.extend(guess.map(|id| ((member, id), event.word.clone())));
        Some(Move { member, guess, event })
    }

    /// The word that a member's guess earned, if it was good.
    pub(super) fn accepted(&self, member: MemberId, guess: u64) -> Option<&str> {
        self.accepted.get(&(member, guess)).map(String::as_str)
    }

    /// Whether the round should end: its time is up, it has no words, or all are done.
    ///
    /// With no clock, those who are away are not waited for, since they might never come back.
    pub(super) fn is_due(&self, now: u64, is_away: impl Fn(MemberId) -> bool) -> bool {
        let Some((deal, round)) = self.open_game() else { return false };
        let left = round.time_left(self.elapsed(now));
        let is_gone = |id| if left.is_some() { self.table.people().all(|member| member.id != id) } else { is_away(id) };
        let people = || deal.entrants().filter(|(_, entrant)| entrant.player.opponent.is_none());
        let is_done = |(seat, entrant): (SeatId, &Entrant)| entrant.is_done || round.is_out(seat, self.elapsed(now));
        left == Some(Duration::ZERO)
            || round.solution().words().is_empty()
            || people().any(is_done) && people().all(|entered| is_done(entered) || is_gone(entered.1.id))
    }

    /// Starts the clock at some time, and sets a team's goal for good.
    pub(super) fn start_at(&mut self, time: u64) {
        if let Some((deal, round)) = self.table.deal.as_mut().zip(self.round.as_ref()) {
            (deal.starts_at, deal.goal) = (time, round.team_goal());
        }
    }

    /// The moments at which time alone changes the round: its start, the end of each turn, and each word of the computer's.
    pub(super) fn moments(&self) -> impl Iterator<Item = u64> {
        self.open_game().into_iter().flat_map(|(deal, round)| {
            let computers = round.seats().iter().filter(|seat| seat.opponent().is_some());
            let people = round.seat_ids().filter(|&seat| round.seat(seat).opponent().is_none());
            let times =
                computers.flat_map(|seat| seat.times()).chain(people.filter_map(|seat| round.end_of_turn(seat)));
            times.chain([Duration::ZERO]).map(|time| deal.starts_at + time.as_nanos().div_ceil(1_000_000) as u64)
        })
    }

    /// The table once the round is over and its points are added.
    pub(super) fn ended(&self, now: u64) -> OrRefused<Table> {
        let mut table = self.table.clone();
        let (deal, round) = self.open_game().ok_or(Cause::NotNow.because("No round is under way."))?;
        for member in &mut table.members {
            let Some((seat, _)) = deal.entrant(member.id) else { continue };
            let (points, words) = (round.score(seat), round.words(seat).count());
            member.total += if deal.spec.is_coop { 0 } else { points };
            if table.kind == Kind::Room {
                member.marks.push(Mark { round: deal.number, points, words, spelled: round.spelled_by(seat) });
                member.marks.retain(|mark| (deal.number - mark.round) < limits::ROUNDS_LISTED);
            }
        }
        for (team, total) in table.teams.iter_mut().enumerate().filter(|_| !deal.spec.is_coop) {
            *total += round.team_score(team);
        }
        let performance = (table.kind != Kind::Room).then(|| performance(&deal.spec, round, SeatId(0))).flatten();
        let mut deal =
            Deal { is_over: true, lasted_ms: now.saturating_sub(deal.starts_at), performance, ..deal.clone() };
        for (entrant, seat) in deal.spec.players.iter_mut().zip(round.seats()) {
            entrant.final_words = seat.opponent().map(|_| seat.words().map(Word::text).collect::<Vec<_>>().join(" "));
        }
        table.deal = Some(deal);
        Ok(table)
    }
}
