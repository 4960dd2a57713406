//! A history as one file, which the console and the page both write and read.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::bare::BareRound;
use super::game::Game;
use crate::error::{Error, Problem, Result};
use crate::phrase::Phrase;
use crate::text::excerpt;
use crate::words::{Language, Vocabulary};

/// The largest file, which is about half a million games. A browser cannot hold a much longer text.
pub const MAX_HISTORY_MIB: usize = 500;
/// The most rounds in the page's first form, which has to be solved again. The page kept 200.
const MAX_PAST_ROUNDS: usize = 1000;
const FORMAT: &str = "boggle-history";
const VERSION: u64 = 2;

/// What a file holds. Version 1, which only the page wrote, has no games.
#[derive(Deserialize)]
struct Contents {
    games: Option<Vec<Game>>,
    past: Option<Vec<BareRound>>,
}

/// What a file says of itself, which is read before the rest.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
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
pub fn games_in(text: &str, mut words_of: impl FnMut(Language, bool) -> Result<Vocabulary>) -> Result<Vec<Game>> {
    let Contents { games, past } = contents(text)?;
    let mut games = games.unwrap_or_default();
    let mut past = past.unwrap_or_default();
    let mut ids = HashSet::new();
    games.retain(|game| ids.insert(game.id.clone()));
    past.retain(|round| ids.insert(round.id.clone()));
    if past.len() > MAX_PAST_ROUNDS {
        let unit = "rounds of the first version";
        return Err(Problem::TooLarge { what: "the history", limit: MAX_PAST_ROUNDS, unit }.into());
    }
    for round in past {
        let spec = round.spec().map_err(damaged)?;
        let vocabulary = words_of(spec.board.language(), spec.is_clean)?;
        games.push(round.game(&vocabulary).map_err(damaged)?);
    }
    games.iter().try_for_each(Game::check)?;
    games.sort_by_key(|game| game.started);
    Ok(games)
}

/// Reads a file, unless it is foreign, newer or damaged.
fn contents(text: &str) -> Result<Contents> {
    let version = match serde_json::from_str(text) {
        Ok(Heading { format, version }) if format == FORMAT => version,
        Err(error) if !error.is_data() && text.contains(FORMAT) => return Err(damaged(error)),
        _ => return Err(Problem::ForeignHistory.into()),
    };
    if version > VERSION {
        return Err(Problem::NewerHistory.into());
    }
    let contents: Contents = serde_json::from_str(text).map_err(damaged)?;
    let has_list = if version < 2 { contents.past.is_some() } else { contents.games.is_some() };
    if has_list { Ok(contents) } else { Err(damaged("it has no list of games")) }
}

/// The refusal of a file with some fault.
fn damaged(fault: impl ToString) -> Error {
    Phrase::DamagedHistory { detail: excerpt(&fault.to_string()) }.into()
}
