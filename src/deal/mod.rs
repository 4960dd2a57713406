//! From settings to a round's spec. The console, the rooms and the tools all deal here.

mod almanac;
mod choices;
mod dealer;
mod generators;
mod purpose;
mod settings;
mod shelves;

pub use almanac::{DAYS_PER_VOLUME, PUZZLES_HEADING, built_in_puzzles};
pub use choices::Choices;
pub use dealer::{Dealer, Dealt};
pub use purpose::Purpose;
pub(crate) use settings::MAX_BOARD_SIDE;
pub use settings::Settings;
