//! The fast search, for many boards or huge ones. [`walk`] explains the design.

#[cfg(any(test, feature = "fuzzing"))]
pub(crate) mod agreement;
mod anchor;
mod batch;
mod grid;
mod index;
mod kernel;
mod list;
mod pass;
mod paths;
mod scorer;
mod sweep;
mod tally;
mod trie;
mod walk;

pub(crate) use grid::{BLOCKED, Symbol};
pub use kernel::Kernel;
pub use pass::Pass;
pub use scorer::Scorer;
pub use scorer::{score_texts, solve_once};
pub use tally::Score;
use tally::{Tally, Values};
