//! Making boards: to order, and the best that can be found.

mod anneal;
mod conditions;
mod drill;
mod generator;
mod judge;
mod lines;
mod nearby;
mod palette;
mod place;
mod predictor;
mod route;
mod screen;
mod search;
mod space;
mod spelling;
mod supply;
mod variety;

pub use anneal::Goal;
pub(crate) use anneal::{Judges, POPULATION, Run, Scored};
pub use conditions::{Conditions, Difficulty, with_holes};
pub use drill::{DRILL_CANDIDATES, fitting_words};
pub use generator::{Generated, Generator, check_included};
pub use screen::Screen;
pub(crate) use search::SEARCH_EFFORT;
pub use space::Brief;
pub(crate) use space::Space;
pub use spelling::{Speller, SpellingBoard};

/// What a front end says of a board that was searched for.
pub const NOT_A_ROLL: &str = "dice seldom meet these conditions, so this board is not a roll";
pub(crate) use place::tiles_of;
