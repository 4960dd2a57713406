//! A history as one file, which the console and the page both write and read.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::game::{Game, PEOPLE};
use crate::board::Board;
use crate::error::{Error, Problem, Result};
use crate::game::{Action, Event, Player, Round, SeatId, Spec};
use crate::rules::{RuleChanges, Rules};
use crate::text::excerpt;
use crate::words::{Language, Vocabulary};

/// The largest file.
pub const MAX_HISTORY_MIB: usize = 32;
/// The most rounds in the page's first form, which has to be solved again. The page kept 200.
const MAX_PAST_ROUNDS: usize = 1000;
const FORMAT: &str = "boggle-history";
const VERSION: u64 = 2;

/// What a file holds. Version 1, which only the page wrote, has no games.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Contents {
    games: Vec<Game>,
    past: Vec<PastRound>,
}

/// A round as the page first kept it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PastRound {
    id: String,
    /// In milliseconds since 1970.
    at: u64,
    kind: String,
    day: Option<u64>,
    challenge: PastSettings,
    points: u64,
    words: Vec<PastWord>,
    #[serde(default)]
    is_partial: bool,
}

/// The settings that play such a round again.
#[derive(Deserialize)]
struct PastSettings {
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
struct PastWord {
    word: String,
    #[serde(default)]
    hinted: bool,
}

/// Some games as the text of a file.
pub fn history_file(games: &[Game]) -> String {
    #[derive(Serialize)]
    struct File<'a> {
        format: &'static str,
        version: u64,
        games: &'a [Game],
    }
    serde_json::to_string(&File { format: FORMAT, version: VERSION, games }).expect("every key is a string") + "\n"
}

/// The games of a file, each once, oldest first. If any is unsound, the whole file is refused.
///
/// `words_of` is asked for a language's words, clean or not, only for a round in the page's first form.
pub fn games_in<E: From<Error>>(
    text: &str,
    mut words_of: impl FnMut(Language, bool) -> Result<Vocabulary, E>,
) -> Result<Vec<Game>, E> {
    let Contents { mut games, mut past } = contents(text)?;
    let mut ids = HashSet::new();
    games.retain(|game| ids.insert(game.id.clone()));
    past.retain(|round| ids.insert(round.id.clone()));
    if past.len() > MAX_PAST_ROUNDS {
        return Err(Error::from(Problem::TooLarge {
            what: "the history",
            limit: MAX_PAST_ROUNDS,
            unit: "rounds of the first version",
        })
        .into());
    }
    for round in past {
        let spec = round.challenge.spec().map_err(damaged)?;
        let vocabulary = words_of(spec.board.language(), spec.is_clean)?;
        games.push(round.game(&spec, &vocabulary).map_err(damaged)?);
    }
    games.iter().try_for_each(Game::check)?;
    games.sort_by_key(|game| game.started);
    Ok(games)
}

/// Reads a file, unless it is foreign, newer or damaged.
fn contents(text: &str) -> Result<Contents> {
    let file: Value = match serde_json::from_str(text) {
        Err(error) if text.contains(FORMAT) => return Err(damaged(error)),
        other => other.unwrap_or_default(),
    };
    match file["version"].as_u64().filter(|_| file["format"] == FORMAT) {
        None => Err(Problem::ForeignHistory.into()),
        Some(version) if version > VERSION => Err(Problem::NewerHistory.into()),
        Some(version) if !file[if version < 2 { "past" } else { "games" }].is_array() => {
            Err(damaged("it has no list of games"))
        }
        Some(_) => serde_json::from_value(file).map_err(damaged),
    }
}

/// The refusal of a file with some fault.
fn damaged(fault: impl ToString) -> Error {
    Problem::DamagedHistory(excerpt(&fault.to_string())).into()
}

impl PastSettings {
    /// The round for one player.
    fn spec(&self) -> Result<Spec> {
        let board = Board::parse(&self.board, self.language.as_deref().unwrap_or("en").parse()?, None)?;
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

impl PastRound {
    /// The round as a game. Its missed words come from today's list, and it has no times, rival's score or rating.
    fn game(self, spec: &Spec, vocabulary: &Vocabulary) -> Result<Game> {
        let events = self.words.iter().map(|own| (SeatId(0), Event::new(Action::Word, &own.word, Duration::ZERO)));
        let round = Round::replay(spec, vocabulary, events.collect())?;
        let hinted: Vec<String> = self.words.iter().filter(|own| own.hinted).map(|own| own.word.clone()).collect();
        Ok(Game {
            id: self.id,
            started: self.at / 1000,
            day: self.day,
            opponent: if self.kind == "room" {
                PEOPLE.into()
            } else {
                self.challenge.opponent.unwrap_or("none".into())
            },
            points: self.points,
            words: self.words.into_iter().map(|own| own.word).collect(),
            times: Vec::new(),
            is_unaided: hinted.is_empty() && !self.is_partial,
            hinted,
            ..Game::of(spec, &round, SeatId(0), Duration::ZERO)
        })
    }
}
