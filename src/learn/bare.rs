//! A round that is known only by its board and its words: one whose end was never heard of, or one from version 1 of
//! the history file. It is solved again to make a game.

use std::time::Duration;

use serde::Deserialize;

use super::game::{Game, PEOPLE};
use super::word_list::WordList;
use crate::board::Board;
use crate::error::Result;
use crate::game::{Action, Event, Player, Round, SeatId, Spec};
use crate::rules::{RuleChanges, Rules};
use crate::words::Vocabulary;

/// A round that has no game.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BareRound {
    pub(super) id: String,
    /// In milliseconds since 1970.
    at: u64,
    kind: String,
    day: Option<u64>,
    #[serde(default)]
    is_late: bool,
    challenge: BareSettings,
    points: u64,
    words: Vec<BareWord>,
    #[serde(default)]
    is_partial: bool,
}

/// The settings that play such a round again.
#[derive(Deserialize)]
struct BareSettings {
    board: String,
    language: Option<String>,
    rules: Option<String>,
    seconds: Option<u64>,
    min_length: Option<usize>,
    scoring: Option<String>,
    plain_q: Option<bool>,
    clock: Option<String>,
    clean: Option<bool>,
    opponent: Option<String>,
}

/// A word of such a round.
#[derive(Deserialize)]
struct BareWord {
    word: String,
    #[serde(default)]
    hinted: bool,
}

impl BareSettings {
    /// The round for one player.
    fn spec(&self) -> Result<Spec> {
        let board = Board::from_written(&self.board, self.language.as_deref().unwrap_or("en").parse()?)?;
        let rules = self.rules.as_deref().map_or(Ok(Rules::default()), str::parse)?.changed(RuleChanges {
            size: None,
            min_length: self.min_length,
            scoring: self.scoring.as_deref().map(str::parse).transpose()?,
            clock: self.clock.as_deref().map(str::parse).transpose()?,
            plain_q: self.plain_q,
            time_limit: self.seconds.map(Duration::from_secs),
        });
        Ok(Spec { is_clean: self.clean.unwrap_or(true), ..Spec::new(board, rules, vec![Player::person(false)]) })
    }
}

impl BareRound {
    /// How it was set up.
    pub(crate) fn spec(&self) -> Result<Spec> {
        self.challenge.spec()
    }

    /// The round as a game. Its missed words come from today's list, and it has no times, rival's score or rating.
    pub(crate) fn game(self, vocabulary: &Vocabulary) -> Result<Game> {
        let spec = &self.spec()?;
        let events = self.words.iter().map(|own| (SeatId(0), Event::new(Action::Word, &own.word, Duration::ZERO)));
        let round = Round::replay(spec, vocabulary, events.collect())?;
        let hinted: WordList = self.words.iter().filter(|own| own.hinted).map(|own| &own.word).collect();
        Ok(Game {
            id: self.id,
            started: self.at / 1000,
            day: self.day,
            is_late: self.is_late,
            opponent: if self.kind == "room" {
                PEOPLE.into()
            } else {
                self.challenge.opponent.unwrap_or("none".into())
            },
            points: self.points,
            words: self.words.into_iter().map(|own| own.word).collect(),
            times: Vec::new(),
            is_unaided: hinted.count() == 0 && !self.is_partial,
            hinted,
            ..Game::of(spec, &round, SeatId(0), Duration::ZERO)
        })
    }
}
