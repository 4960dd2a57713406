//! A game's line to the history. The first failure gets one warning, and from then on nothing is stored.

use std::path::Path;
use std::time::Duration;

use super::{COMPUTER, PLAYER};
use crate::console::warn;
use crate::error::Result;
use crate::game::Round;
use crate::history::{GameId, History, Move, Setup};
use crate::words::{HouseWords, Language};

/// Stores games, or does nothing.
#[derive(Debug, Default)]
pub(crate) struct Diary {
    history: Option<History>,
    game: GameId,
}

impl Diary {
    /// A diary in a folder.
    pub(crate) fn open(folder: Result<impl AsRef<Path>>) -> Self {
        Self { history: folder.and_then(|folder| History::open(folder.as_ref())).inspect_err(give_up).ok(), game: 0 }
    }

    /// A diary that goes on with a stored game.
    #[cfg(feature = "cli")]
    pub(crate) fn resuming(history: History, game: GameId) -> Self {
        Self { history: Some(history), game }
    }

    /// Whether games are being stored.
    pub(super) fn is_kept(&self) -> bool {
        self.history.is_some()
    }

    /// The remembered house words.
    pub(super) fn house_words(&mut self, language: Language) -> HouseWords {
        self.attempt(|history, _| history.house_words(language))
    }

    /// Stores the start of a game.
    pub(super) fn begin(&mut self, round: &Round, setup: &Setup) {
        self.game = self.attempt(|history, _| history.begin(round, setup));
    }

    /// Stores a move.
    pub(super) fn add(&mut self, language: Language, made: &Move) {
        self.attempt(|history, game| history.add(game, language, made));
    }

    /// Stores how far the clock has run.
    pub(super) fn set_elapsed(&mut self, elapsed: Duration) {
        self.attempt(|history, game| history.set_elapsed(game, elapsed));
    }

    /// Stores the end of the game, and says whether it beat a record.
    pub(super) fn finish(&mut self, round: &Round) -> bool {
        let opponent = super::opponent_of(round).map(|_| COMPUTER);
        self.attempt(|history, game| history.finish(game, round, PLAYER, opponent))
    }

    /// Uses the history, or gives it up.
    fn attempt<T: Default>(&mut self, work: impl FnOnce(&mut History, GameId) -> Result<T>) -> T {
        let Some(mut history) = self.history.take() else { return T::default() };
        match work(&mut history, self.game) {
            Ok(outcome) => {
                self.history = Some(history);
                outcome
            }
            Err(error) => {
                give_up(&error.in_file(history.path()));
                T::default()
            }
        }
    }
}

/// The one warning.
fn give_up(error: &crate::Error) {
    warn(format_args!("the game goes on, but is not saved: {error}"));
}
