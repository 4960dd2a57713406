//! Finds every board that reaches a threshold, by branch and bound. `docs/proof.md` says why none is missed.
//!
//! All boards are divided into [`classes`]. The ways to spell words in one class are its [`terms`], which fold into a
//! [`tree`] whose root bounds the points of all its boards. A [`descent`] fixes one cell after another, and gives up
//! wherever the bound falls short. The [`prover`] scores the boards that are left.

mod classes;
mod descent;
mod letters;
mod progress;
mod prover;
mod shard;
mod terms;
mod tree;

pub use progress::{Question, Searched, Unusable};
pub use prover::{MAX_PROVED_BOARDS, Prover, ProverMemory, too_many_boards};
pub use shard::Shard;

/// The most cells on a board.
const MAX_CELLS: usize = 25;

#[cfg(test)]
mod tests;
