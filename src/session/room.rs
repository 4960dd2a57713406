//! A room's table joined to its round.

use std::time::Duration;

use super::ledger::RoundResult;
use super::member::{Deal, Entrant};
use super::protocol::{Cause, Kind, MemberId, OrRefused, Phase};
use super::record::{Move, Record};
use super::table::Table;
use crate::deal::Dealer;
use crate::game::{Event, Round, SeatId};
use crate::learn::performance;
use crate::phrase::Phrase;
use crate::solve::Word;

/// A table, with its latest round as that stands.
#[derive(Clone, Debug)]
pub struct Room {
    pub(super) table: Table,
    round: Option<Round>,
    /// The moves of that round. Those of a player who was removed count again if they are let back in.
    moves: Vec<Move>,
}

/// The moves of those who are in a round, each with its seat.
fn events(deal: &Deal, moves: &[Move]) -> Vec<(SeatId, Event)> {
    moves.iter().filter_map(|made| Some((deal.entrant(made.member)?.0, made.event.clone()))).collect()
}

/// Who is in a table's round, in the order of their seats.
fn entrant_ids(table: &Table) -> impl Iterator<Item = MemberId> {
    table.deal.iter().flat_map(|deal| &deal.spec.players).map(|entrant| entrant.id)
}

impl Room {
    /// A room that has had no round.
    pub(super) fn new(table: Table) -> Self {
        Self { table, round: None, moves: Vec::new() }
    }

    /// A room as its moves leave it.
    pub(super) fn restore(Record { table, moves }: Record, dealer: &Dealer) -> OrRefused<Self> {
        let Some(deal) = &table.deal else { return Ok(Self::new(table)) };
        let finals = || deal.entrants().filter_map(|(seat, entrant)| Some((seat, entrant.final_words.as_ref()?)));
        let vocabulary = dealer.words_of(&deal.spec)?.keeping(finals().flat_map(|(_, words)| words.split_whitespace()));
        let mut round = Round::replay(&deal.spec, &vocabulary, events(deal, &moves))?;
        for (seat, words) in finals() {
            round.restore_words(seat, words.split_whitespace());
        }
        Ok(Self { table, round: Some(round), moves })
    }

    /// All that it takes to bring the room back.
    pub(super) fn record(&self) -> Record {
        Record { table: self.table.clone(), moves: self.moves.clone() }
    }

    /// Takes on a changed table of the same round, whose players may have come or gone.
    pub(super) fn set_table(&mut self, table: Table) -> OrRefused<()> {
        if let Some((deal, round)) = table.deal.as_ref().zip(self.round.as_mut()) {
            round.share_as(deal.spec.rules);
            if entrant_ids(&table).ne(entrant_ids(&self.table)) {
                round.seat_anew(&deal.spec.players, events(deal, &self.moves))?;
            }
        }
        self.table = table;
        Ok(())
    }

    /// The latest round, if there has been one.
    pub(super) fn game(&self) -> Option<(&Deal, &Round)> {
        self.table.deal.as_ref().zip(self.round.as_ref())
    }

    /// The latest round, unless it is over.
    fn open_game(&self) -> Option<(&Deal, &Round)> {
        self.game().filter(|(deal, _)| !deal.is_over)
    }

    /// The same, unless it is paused.
    fn running_game(&self) -> Option<(&Deal, &Round)> {
        self.open_game().filter(|(deal, _)| deal.paused_at.is_none())
    }

    /// How long the round has been played for.
    pub(super) fn elapsed(&self, now: u64) -> Duration {
        let played = |deal: &Deal| deal.paused_at.unwrap_or(now).saturating_sub(deal.starts_at);
        Duration::from_millis(self.table.deal.as_ref().map_or(0, played))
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
        playing.ok_or(Cause::NotNow.because(Phrase::NotPlaying))
    }

    /// The round's latest event as a member's move. If it was a guess, its id is remembered.
    pub(super) fn last_move(&mut self, member: MemberId, guess: Option<u64>) -> Option<Move> {
        let (_, event) = self.round.as_ref()?.events().last()?.clone();
        let made = Move { member, guess, event };
        self.moves.push(made.clone());
        Some(made)
    }

    /// The word that a member's guess earned, if it was good.
    pub(super) fn accepted(&self, member: MemberId, guess: u64) -> Option<&str> {
        let made = self.moves.iter().rfind(|made| made.member == member && made.guess == Some(guess))?;
        Some(&made.event.word)
    }

    /// Whether the round should end: its time is up, it has no words, or all who are still in the room are done.
    ///
    /// Someone who is away is waited for, since their words may be on the way. The host can end the round without them.
    pub(super) fn is_due(&self, now: u64) -> bool {
        let Some((deal, round)) = self.open_game() else { return false };
        let people = || deal.entrants().filter(|(_, entrant)| entrant.player.opponent.is_none());
        let is_done = |(seat, entrant): (SeatId, &Entrant)| entrant.is_done || round.is_out(seat, self.elapsed(now));
        let is_playing = |entered: (SeatId, &Entrant)| !is_done(entered) && self.table.has_person(entered.1.id);
        round.time_left(self.elapsed(now)) == Some(Duration::ZERO)
            || round.solution().words().is_empty()
            || people().any(is_done) && !people().any(is_playing)
    }

    /// Starts the clock at some time and date, and sets a team's goal for good.
    pub(super) fn start_at(&mut self, time: u64, date: u64) {
        if let Some((deal, round)) = self.table.deal.as_mut().zip(self.round.as_ref()) {
            deal.starts_at = time;
            deal.date = date;
            deal.goal = round.team_goal();
        }
    }

    /// Puts a running clock back, if it has less than so many milliseconds left.
    pub(super) fn leave_at_least(&mut self, least: u64, now: u64) {
        let Some(end) = self.running_game().and_then(|(_, round)| round.time_left(Duration::ZERO)) else { return };
        let latest_start = (now + least).saturating_sub(end.as_millis() as u64).min(now);
        if let Some(deal) = self.table.open_deal() {
            deal.starts_at = deal.starts_at.max(latest_start);
        }
    }

    /// The moments at which time alone changes the round: its start, the end of each turn, and each word of the computer's.
    pub(super) fn moments(&self) -> impl Iterator<Item = u64> {
        self.running_game().into_iter().flat_map(|(deal, round)| {
            let computers = round.seats().iter().filter(|seat| seat.opponent().is_some());
            let people = round.seat_ids().filter(|&seat| round.seat(seat).opponent().is_none());
            let times =
                computers.flat_map(|seat| seat.times()).chain(people.filter_map(|seat| round.end_of_turn(seat)));
            times.chain([Duration::ZERO]).map(|time| deal.starts_at + time.as_nanos().div_ceil(1_000_000) as u64)
        })
    }

    /// Ends the round, and records its result.
    pub(super) fn end(&mut self, now: u64) -> OrRefused<()> {
        let elapsed = self.elapsed(now);
        let is_alone = self.table.kind != Kind::Room;
        let open = self.table.open_deal().zip(self.round.as_mut());
        let (deal, round) = open.ok_or(Cause::NotNow.because(Phrase::NoRoundUnderWay))?;
        round.finish(elapsed);
        deal.is_over = true;
        deal.lasted_ms = elapsed.as_millis() as u64;
        if is_alone {
            deal.performance = performance(&deal.spec, round, SeatId(0), elapsed);
        }
        for (entrant, seat) in deal.spec.players.iter_mut().zip(round.seats()) {
            entrant.final_words = seat.opponent().map(|_| seat.words().map(Word::text).collect::<Vec<_>>().join(" "));
        }
        let result = RoundResult::of(deal, round);
        self.table.ledger.results.push(result);
        if is_alone {
            self.table.ledger.keep_totals_of(self.table.members.iter().map(|member| member.id));
        }
        Ok(())
    }
}
