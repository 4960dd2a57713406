//! What the page asks about the games that it keeps.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::deal::{Dealer, Settings};
use crate::game::Player;
use crate::generate::DRILL_CANDIDATES;
use crate::learn::{Game, Review, Stats, games_in, words_to_drill};
use crate::session::OrRefused;

/// The most that one game of a history takes, which is ten times that of the richest board.
const MAX_GAME_BYTES: usize = 256 << 10;

/// A game to review.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReviewRequest {
    game: Game,
    /// The games before it, oldest first. Only the latest 30 matter.
    #[serde(default)]
    earlier: Vec<Game>,
    /// Whether the player now keeps rude words off, even if that game allowed them.
    #[serde(default)]
    clean: bool,
}

/// A review, with the settings that play its board again.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Reviewed {
    review: Review,
    challenge: Settings,
}

/// A history to sum up.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ProgressRequest {
    /// Oldest first.
    #[cfg_attr(test, ts(as = "Vec<Game>"))]
    games: Vec<SlimGame>,
    /// In seconds since 1970.
    now: u64,
    #[serde(default)]
    settings: DrillSettings,
}

/// The settings that say which words a drill can have.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
struct DrillSettings {
    language: Option<String>,
    clean: Option<bool>,
}

/// A game without what its sums do not need, so that a long history takes little more memory than its text.
#[derive(Debug)]
struct SlimGame(Game);

impl<'de> Deserialize<'de> for SlimGame {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(from)?.get();
        if text.len() > MAX_GAME_BYTES {
            return Err(Error::custom("a game is too large"));
        }
        let mut game: Game = serde_json::from_str(text).map_err(Error::custom)?;
        game.check().map_err(Error::custom)?;
        game.times = Vec::new();
        game.spec.included = Vec::new();
        game.spec.spelling = Vec::new();
        game.spec.players = Vec::new();
        game.spec.drill = game.spec.drill.iter().take(DRILL_CANDIDATES).cloned().collect();
        Ok(Self(game))
    }
}

/// Where a player stands.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Progress {
    stats: Stats,
    /// The `drill` of the settings of a drill.
    drill: Vec<String>,
}

/// Reviews a game.
pub(super) fn review(ReviewRequest { game, earlier, clean }: ReviewRequest, dealer: &Dealer) -> OrRefused<Reviewed> {
    game.check()?;
    let vocabulary = dealer.vocabulary(game.spec.board.language(), game.spec.is_clean || clean)?;
    Ok(Reviewed {
        review: Review::of(&game, &earlier, vocabulary)?,
        challenge: Settings::challenge::<Player>(&game.spec, None),
    })
}

/// Sums up a history.
pub(super) fn progress(
    ProgressRequest { games, now, settings }: ProgressRequest,
    dealer: &Dealer,
) -> OrRefused<Progress> {
    let games: Vec<Game> = games.into_iter().map(|SlimGame(game)| game).collect();
    let language = settings.language.as_deref().map_or(Ok(dealer.usual_language()), str::parse)?;
    let vocabulary = dealer.vocabulary(language, settings.clean.unwrap_or(true))?;
    Ok(Progress { stats: Stats::of(&games), drill: words_to_drill(&games, vocabulary, now) })
}

/// The games of a history file. The request is the file itself, or a part of a long one.
pub(super) fn read(file: &[u8], dealer: &Dealer) -> OrRefused<Vec<Game>> {
    Ok(games_in(&String::from_utf8_lossy(file), |language, is_clean| dealer.vocabulary(language, is_clean).cloned())?)
}
