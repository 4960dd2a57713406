//! The parts of the engine that need an operating system: files, threads, and seeds that nobody chose.

mod best;
mod files;
mod meanings;
mod seed;
mod series;
mod word_files;

pub use best::{Best, BestSearch, briefed_search};
pub use files::{MAX_DICE_MIB, MAX_LIST_MIB, read_file};
pub use meanings::Meanings;
pub use seed::fresh_seed;
pub use series::boards_while;
pub use word_files::WordFiles;
