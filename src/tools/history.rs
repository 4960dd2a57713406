//! What the page asks about the games that it keeps.

use serde::{Deserialize, Serialize};

use super::terms::terms;
use crate::game::Player;
use crate::learn::{Game, Review, Stats, games_in, words_to_drill};
use crate::session::{Dealer, OrRefused, Settings};

/// A game to review.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReviewRequest {
    game: Game,
    /// The games before it, oldest first. Only the latest 30 matter.
    #[serde(default)]
    earlier: Vec<Game>,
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
    games: Vec<Game>,
    /// In seconds since 1970.
    now: u64,
    /// They give the language of the drill.
    #[serde(default)]
    settings: Settings,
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
pub(super) fn review(ReviewRequest { game, earlier }: ReviewRequest, dealer: &Dealer) -> OrRefused<Reviewed> {
    game.check()?;
    let vocabulary = dealer.vocabulary(game.spec.board.language(), game.spec.is_clean)?;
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
    games.iter().try_for_each(Game::check)?;
    let (_, vocabulary) = terms(&settings, dealer)?;
    Ok(Progress { stats: Stats::of(&games), drill: words_to_drill(&games, vocabulary, now) })
}

/// The games of a history file. The request is the file itself.
pub(super) fn read(file: &[u8], dealer: &Dealer) -> OrRefused<Vec<Game>> {
    games_in(&String::from_utf8_lossy(file), |language, is_clean| dealer.vocabulary(language, is_clean).cloned())
}
