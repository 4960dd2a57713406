//! Making boards: to order, and the best that can be found.

mod anneal;
mod conditions;
mod drill;
mod generator;
mod judge;
mod nearby;
mod place;
mod route;
mod screen;
mod search;
mod spelling;

pub(crate) use anneal::{POPULATION, Run, Scored};
pub use conditions::{Conditions, Difficulty};
pub use drill::{DRILL_CANDIDATES, fitting_words};
pub use generator::{Generated, Generator};
pub use screen::Screen;
pub(crate) use search::SEARCH_EFFORT;
pub use spelling::{Speller, SpellingBoard};

/// What a front end says of a board that was searched for.
pub const NOT_A_ROLL: &str = "dice seldom meet these conditions, so this board is not a roll";
