//! The fast search, for many boards or huge ones. [`walk`] explains the design.

mod batch;
mod grid;
mod index;
#[cfg_attr(not(target_arch = "x86_64"), path = "no_kernel.rs")]
mod kernel;
mod pass;
#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only a kernel reads all of it"))]
mod paths;
mod scorer;
mod sweep;
mod tally;
mod trie;
mod walk;

pub(crate) use grid::Symbol;
pub use pass::Pass;
pub use scorer::Scorer;
pub(crate) use scorer::solve_once;
pub use tally::Score;
use tally::{Tally, Values};
