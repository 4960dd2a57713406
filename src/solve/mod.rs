//! Finding the words on a board.

mod search;
mod solution;
mod trace;
mod watcher;
mod ways;

pub(crate) use search::Search;
pub use search::find_words;
pub(crate) use solution::sort_best_first;
pub use solution::{Solution, Word};
pub(crate) use trace::{Obstacle, Trace};
#[cfg(test)]
pub(crate) use watcher::Nobody;
pub(crate) use watcher::{Spelled, Watcher};
pub(crate) use ways::paths_of;
