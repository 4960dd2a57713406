//! What is kept in SQLite: the player's games and house words, and the server's rooms.

pub mod calendar;
mod claim;
mod database;
mod fault;
mod finished;
mod history;
#[cfg(feature = "cli")]
pub(crate) mod rooms;
mod second_version;
mod setup;
mod third_version;

pub use database::data_folder;
pub use fault::Fault;
pub(crate) use history::GameId;
pub use history::{History, SavedGame};
pub use setup::Setup;
