//! A history as one file, which the console and the page both write and read.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::game::Game;
use super::past::PastRound;
use crate::error::{Error, Problem, Result};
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

/// Some games as the text of a file.
pub fn history_file(games: &[Game]) -> String {
    /// What is written.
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
