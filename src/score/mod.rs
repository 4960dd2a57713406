//! The fast search, for many boards or huge ones. [`walk`] explains the design.

mod batch;
mod grid;
#[cfg_attr(not(target_arch = "x86_64"), path = "no_kernel.rs")]
mod kernel;
mod scorer;
mod session;
mod sweep;
mod tally;
mod trie;
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
mod walk;

pub(crate) use grid::Symbol;
pub use scorer::Scorer;
pub(crate) use scorer::solve_once;
pub(crate) use session::Session;
pub use tally::Score;
use tally::{Tally, Values};
