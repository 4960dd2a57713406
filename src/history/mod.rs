//! The player's games and house words, in SQLite. `version-1.sql` gives the tables.

mod database;
mod games;
mod setup;
#[cfg(feature = "cli")]
mod stats;

#[cfg(feature = "cli")]
pub(crate) use database::{Schema, damaged, data_folder};
pub(crate) use games::{GameId, History, Move, MoveKind, SavedGame};
pub(crate) use setup::{Setup, StoredRules};
#[cfg(feature = "cli")]
pub(crate) use stats::{GameRow, Stats};
