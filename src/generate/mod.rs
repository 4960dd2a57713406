//! Making boards: to order, and the best that can be found.

mod anneal;
mod best;
mod conditions;
mod generator;
mod judge;
mod place;
mod search;
mod series;

pub use best::{Best, BestSearch};
pub use conditions::{Conditions, Difficulty};
pub use generator::{Generated, Generator};

/// What a front end says of a board that was searched for.
pub(crate) const NOT_A_ROLL: &str = "dice seldom meet these conditions, so this board is not a roll";
