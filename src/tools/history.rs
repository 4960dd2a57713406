//! What the page asks about the games that it keeps.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::deal::{Dealer, Settings};
use crate::game::Player;
use crate::generate::DRILL_CANDIDATES;
use crate::learn::{BareRound, Game, Review, Stats, Streak, games_in, words_to_drill};
use crate::phrase::Phrase;
use crate::session::{Cause, OrRefused};

/// The most that one game of a history takes, which is ten times that of the richest board.
const MAX_GAME_BYTES: usize = 256 << 10;

/// The most rounds that one request has solved again.
const MAX_REPLAYED: usize = 200;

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
    /// Leaves the drill out, which is all that needs a language's words.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    without_drill: bool,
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
        game.spec.required = Vec::new();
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

/// Some rounds that are known only by their boards and their words.
#[derive(Debug, Deserialize)]
pub(super) struct ReplayRequest {
    /// Each is read by itself, so that an unsound one spoils no other.
    rounds: Vec<Box<RawValue>>,
}

/// The days on which a daily board or puzzle was played, and the player's date. Each counts from 1970.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StreakRequest {
    days: Vec<u64>,
    today: u64,
}

/// The streak of some days.
pub(super) fn streak(StreakRequest { days, today }: StreakRequest) -> Streak {
    Streak::of(&days, today)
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
pub(super) fn progress(request: ProgressRequest, dealer: &Dealer) -> OrRefused<Progress> {
    let games: Vec<Game> = request.games.into_iter().map(|SlimGame(game)| game).collect();
    let drill = if request.without_drill { Vec::new() } else { due(&games, request.now, &request.settings, dealer)? };
    Ok(Progress { stats: Stats::of(&games), drill })
}

/// Only the words of a drill.
pub(super) fn drill(request: ProgressRequest, dealer: &Dealer) -> OrRefused<Vec<String>> {
    let games: Vec<Game> = request.games.into_iter().map(|SlimGame(game)| game).collect();
    due(&games, request.now, &request.settings, dealer)
}

/// The words that are due for a drill at some time.
fn due(games: &[Game], now: u64, settings: &DrillSettings, dealer: &Dealer) -> OrRefused<Vec<String>> {
    let language = settings.language.as_deref().map_or(Ok(dealer.usual_language()), str::parse)?;
    Ok(words_to_drill(games, dealer.vocabulary(language, settings.clean.unwrap_or(true))?, now))
}

/// The game of each round, or `None` for one that nobody can have played.
pub(super) fn replay(ReplayRequest { rounds }: ReplayRequest, dealer: &Dealer) -> OrRefused<Vec<Option<Game>>> {
    let too_many = Phrase::unforeseen(format!("Send {MAX_REPLAYED} rounds at most."));
    Cause::TooLarge.unless(rounds.len() <= MAX_REPLAYED, too_many)?;
    let game_of = |text: &RawValue| {
        let round: BareRound = serde_json::from_str(text.get()).ok()?;
        let vocabulary = dealer.words_of(&round.spec().ok()?).ok()?;
        round.game(vocabulary).ok().filter(|game| game.check().is_ok())
    };
    Ok(rounds.iter().map(|text| game_of(text)).collect())
}

/// The games of a history file. The request is the file itself, or a part of a long one.
pub(super) fn read(file: &[u8], dealer: &Dealer) -> OrRefused<Vec<Game>> {
    Ok(games_in(&String::from_utf8_lossy(file), |language, is_clean| dealer.vocabulary(language, is_clean).cloned())?)
}
