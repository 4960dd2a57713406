//! Finding the words on a board.

mod search;
mod solution;
mod trace;
mod ways;

pub use search::find_words;
pub use solution::{Solution, Word};
pub(crate) use trace::{Obstacle, Trace};
pub(crate) use ways::paths_of;
