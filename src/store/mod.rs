//! What is kept in SQLite: the player's games and house words, and the server's rooms.

mod claim;
mod database;
mod history;
#[cfg(feature = "cli")]
pub(crate) mod rooms;
mod setup;
#[cfg(feature = "cli")]
pub(crate) mod stats;
mod upgrade;

pub use database::data_folder;
pub(crate) use history::GameId;
pub use history::{History, SavedGame};
pub use setup::Setup;
