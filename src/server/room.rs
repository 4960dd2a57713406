//! A room's table joined to its round. It reads no clock and stores nothing.

use std::collections::HashMap;
use std::time::Duration;

use super::dealer::Dealer;
use super::protocol::{Cause, MemberId, Outcome};
use super::store::Move;
use super::table::{Deal, Kind, Table};
use crate::board::Board;
use crate::game::{Opponent, Round, Seat, SeatId};
use crate::history::StoredRules;
use crate::score::solve_once;

/// The milliseconds from the host's start to the board, when there are others to get ready.
const COUNTDOWN: u64 = 3000;

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Countdown,
    Playing,
    Over,
}

/// A room.
#[derive(Debug)]
pub(super) struct Room {
    pub(super) code: String,
    pub(super) table: Table,
    /// The round of the table's deal.
    pub(super) round: Option<Round>,
    /// Each good guess by its sender and id, with its place among that seat's words.
    pub(super) accepted: HashMap<(MemberId, u64), usize>,
}

impl Room {
    /// A room as its table and its moves leave it. A confirmed word stays, even if the word list has since lost it.
    pub(super) fn new(code: String, table: Table, moves: &[Move], dealer: &Dealer) -> Outcome<Self> {
        let mut room = Self { code, table, round: None, accepted: HashMap::new() };
        if let Some(deal) = &room.table.deal {
            let language = deal.language.parse()?;
            let board = Board::parse(&deal.board, language, None)?;
            let rules = deal.rules.rules(board.size())?;
            let words = moves.iter().filter(|made| made.guess.is_some()).map(|made| &made.word);
            let lexicon = dealer.lexicon(language, deal.is_clean)?.with_words(words);
            let round = Round::new(solve_once(&board, &lexicon, rules)?, lexicon, rules);
            room.round = Some(if deal.is_coop { round.cooperative() } else { round });
        }
        room.seat_players();
        moves.iter().for_each(|made| room.play(made));
        Ok(room)
    }

    /// The same room at the start of its next round.
    pub(super) fn dealt(code: String, mut table: Table, dealer: &Dealer, now: impl Fn() -> u64) -> Outcome<Self> {
        Cause::NotNow.unless(table.open_deal().is_none(), "A round is under way.")?;
        Cause::NotNow.unless(table.kind != Kind::Daily || table.deal.is_none(), "There is one daily board a day.")?;
        let choices = table.settings.choices(dealer.usual_language())?;
        let board = dealer.board(&choices, table.day)?;
        table.settings.board = None;
        if table.kind != Kind::Room {
            table.set_opponent(choices.opponent)?;
        }
        let is_coop = table.settings.coop && table.kind == Kind::Room;
        table.deal = Some(Deal {
            number: table.deal.as_ref().map_or(1, |deal| deal.number + 1),
            board: board.to_string(),
            language: choices.language.code().into(),
            rules: StoredRules::of(choices.rules),
            is_clean: choices.is_clean,
            is_coop,
            starts_at: 0,
            // The computer sits out of a team's round, since it would take the words that people are looking for.
            players: table
                .members
                .iter()
                .filter(|member| !is_coop || member.token.is_some())
                .map(|member| member.player())
                .collect(),
            is_over: false,
        });
        let countdown = if table.people().count() > 1 { COUNTDOWN } else { 0 };
        let mut room = Self::new(code, table, &[], dealer)?;
        // The clock starts only now, since solving the board took time.
        if let Some(deal) = room.table.open_deal() {
            deal.starts_at = now() + countdown;
        }
        Ok(room)
    }

    /// Takes on a changed table of the same round.
    pub(super) fn set_table(&mut self, table: Table) {
        self.table = table;
        self.seat_players();
    }

    /// Gives the round a seat for each player that has none yet.
    fn seat_players(&mut self) {
        let (Some(deal), Some(round)) = (&self.table.deal, &mut self.round) else { return };
        for player in &deal.players[round.seats().len()..] {
            round.sit(match &player.opponent {
                Some(level) => Seat::computer(level.parse().unwrap_or(Opponent::None), player.seed),
                None => Seat::person(player.handicap),
            });
        }
    }

    /// The latest round, if there has been one.
    pub(super) fn game(&self) -> Option<(&Deal, &Round)> {
        self.table.deal.as_ref().zip(self.round.as_ref())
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
    pub(super) fn playing(&self, id: MemberId, now: u64) -> Outcome<(&Round, SeatId)> {
        let open = self.game().filter(|_| self.phase(now) == Some(Phase::Playing));
        let seat =
            open.and_then(|(deal, round)| Some((round, deal.seat_of(id).filter(|&seat| !deal.players[seat].is_done)?)));
        seat.ok_or(Cause::NotNow.because("You are not playing a round just now."))
    }

    /// Makes a move that has been stored.
    pub(super) fn play(&mut self, made: &Move) {
        let seat = self.table.deal.as_ref().and_then(|deal| deal.seat_of(made.member));
        let (Some(seat), Some(round)) = (seat, &mut self.round) else { return };
        match made.guess {
            None => round.count_hint(seat, &made.word),
            Some(id) if round.guess(seat, &made.word, Duration::from_millis(made.at)).is_ok() => {
                self.accepted.insert((made.member, id), round.seats()[seat].words().len() - 1);
            }
            Some(_) => {}
        }
    }

    /// Whether the round should end: its time is up, it has no words, or some are done and the rest are away.
    pub(super) fn is_due(&self, now: u64, is_away: impl Fn(MemberId) -> bool) -> bool {
        let Some((deal, round)) = self.game().filter(|(deal, _)| !deal.is_over) else { return false };
        let people = || deal.players.iter().filter(|player| player.opponent.is_none());
        round.time_left(self.elapsed(now)) == Some(Duration::ZERO)
            || round.solution().words().is_empty()
            || people().any(|player| player.is_done) && people().all(|player| player.is_done || is_away(player.id))
    }

    /// The table once the round is over and its points are added.
    pub(super) fn ended(&self) -> Outcome<Table> {
        let mut table = self.table.clone();
        let (deal, round) =
            self.game().filter(|(deal, _)| !deal.is_over).ok_or(Cause::NotNow.because("No round is under way."))?;
        for member in &mut table.members {
            member.total += deal.seat_of(member.id).map_or(0, |seat| round.standing(seat).points);
        }
        table.deal = Some(Deal { is_over: true, ..deal.clone() });
        Ok(table)
    }
}
