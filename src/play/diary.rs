//! A game's line to the history. The first failure gets one warning, and from then on nothing is stored.

use std::path::PathBuf;
use std::time::Duration;

use super::seats::PLAYER;
use crate::console::warn;
use crate::deal::Dealer;
use crate::error::{Error, Result};
use crate::game::{Round, Spec};
use crate::learn::{Game, Streak, performance, words_to_drill};
use crate::store::{Fault, GameId, History, SavedGame, Setup, calendar};
use crate::system::WordFiles;
use crate::words::{HouseWords, Language, Vocabulary};

/// Where games are kept.
#[derive(Debug, Default)]
pub enum Storage {
    /// Nowhere.
    #[default]
    Nowhere,
    /// In a folder, unless none could be named.
    Folder(Result<PathBuf>),
    /// In an open history, one of whose games is to go on.
    Resuming(History, Box<SavedGame>),
}

/// Stores games, or does nothing.
#[derive(Debug)]
pub(super) struct Diary {
    history: Option<History>,
    files: WordFiles,
    /// A stored game that the next round goes on with.
    saved: Option<Box<SavedGame>>,
    /// The day of the next round, if it is on a daily board.
    pub(super) day: Option<u64>,
    /// How the round in play began.
    setup: Option<Setup>,
    game: GameId,
    /// How many of the round's events are stored.
    stored: usize,
}

impl Diary {
    /// A diary of games whose words come from some files.
    pub(super) fn open(storage: Storage, files: WordFiles) -> Self {
        let (history, saved) = match storage {
            Storage::Nowhere => (None, None),
            Storage::Folder(folder) => {
                (folder.and_then(|folder| History::open(&folder)).inspect_err(give_up).ok(), None)
            }
            Storage::Resuming(history, saved) => (Some(history), Some(saved)),
        };
        Self { history, files, saved, day: None, setup: None, game: 0, stored: 0 }
    }

    /// Whether games are being stored.
    pub(super) fn is_kept(&self) -> bool {
        self.history.is_some()
    }

    /// The remembered house words.
    pub(super) fn house_words(&mut self, language: Language) -> HouseWords {
        self.attempt(|history, _| history.house_words(language))
    }

    /// The next round, and the time that it has been played for: the game to go on with, or else a new one.
    pub(super) fn begin(&mut self, spec: Spec, dealer: &Dealer) -> Result<(Round, Duration)> {
        if let Some(saved) = self.saved.take() {
            let events = saved.events.into_iter().map(|event| (PLAYER, event)).collect();
            let round = Round::replay(&saved.setup.spec, dealer.words_of(&saved.setup.spec)?, events)?;
            (self.game, self.stored, self.setup) = (saved.id, round.events().len(), Some(saved.setup));
            return Ok((round, saved.elapsed));
        }
        let round = Round::replay(&spec, dealer.words_of(&spec)?, Vec::new())?;
        let setup = Setup { spec, files: self.files.clone(), day: self.day.take() };
        (self.game, self.stored) = (self.attempt(|history, _| history.begin(&setup)), 0);
        self.setup = Some(setup);
        Ok((round, Duration::ZERO))
    }

    /// Stores whatever has happened since the last call.
    pub(super) fn catch_up(&mut self, round: &Round) {
        for (_, event) in &round.events()[std::mem::replace(&mut self.stored, round.events().len())..] {
            self.attempt(|history, game| history.add(game, round.board().language(), event));
        }
    }

    /// Stores how far the clock has run.
    pub(super) fn set_elapsed(&mut self, elapsed: Duration) {
        self.attempt(|history, game| history.set_elapsed(game, elapsed));
    }

    /// The finished games, oldest first.
    pub(super) fn games(&mut self) -> Vec<Game> {
        self.attempt(|history, _| history.games())
    }

    /// The streak of some finished games and of those that are begun, if games are being stored.
    pub(super) fn streak(&self, games: &[Game]) -> Option<Streak> {
        let days = self.history.as_ref()?.streak_days(games).ok()?;
        Some(Streak::of(&days, calendar::today()))
    }

    /// The missed words that are due, the most wanted first.
    pub(super) fn words_to_drill(&mut self, vocabulary: &Vocabulary) -> Vec<String> {
        words_to_drill(&self.games(), vocabulary, calendar::now())
    }

    /// Stores the end of the round, and gives the finished games with it as the last.
    pub(super) fn finish(&mut self, round: &Round, elapsed: Duration) -> Vec<Game> {
        let mut games = self.games();
        let Some(Setup { spec, day, .. }) = self.setup.take() else { return games };
        let mut game = Game {
            day,
            performance: performance(&spec, round, PLAYER, elapsed),
            ..Game::of(&spec, round, PLAYER, elapsed)
        };
        // A game that was begun later may have shown this board's answers while this one was put aside.
        game.is_unaided &= !game.replays(&games);
        self.attempt(|history, id| history.finish(id, game.clone()));
        games.push(game);
        games
    }

    /// Uses the history, or gives it up.
    fn attempt<T: Default>(&mut self, work: impl FnOnce(&mut History, GameId) -> Result<T, Fault>) -> T {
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
fn give_up(error: &Error) {
    warn(format_args!("the game goes on, but is not saved: {error}"));
}
