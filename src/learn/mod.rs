//! What finished games teach: reviews, drills, a rating and statistics. The console and the page keep the same games.

mod bare;
mod drill;
mod endings;
mod file;
mod game;
mod lessons;
mod rating;
mod review;
mod shape;
mod stats;
mod streak;
mod word_list;

#[cfg(test)]
mod tests;

pub(crate) use bare::BareRound;
pub use drill::words_to_drill;
pub use file::{MAX_HISTORY_MIB, games_in, history_file};
pub use game::Game;
pub use lessons::Lesson;
pub use rating::{performance, rating};
pub use review::Review;
pub use stats::{Missed, Rated, Stats, Trend, beats_record};
pub use streak::{Streak, days_played};
pub use word_list::WordList;
