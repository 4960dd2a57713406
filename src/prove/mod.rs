//! Finds every board that reaches a threshold, by branch and bound. `docs/proof.md` says why none is missed.
//!
//! All boards are divided into [`classes`], and each [`class`] is searched in four steps:
//!
//! 1. The [`words`] are sorted by their [`patterns`], whose [`paths`] give the class's [`terms`].
//! 2. [`plant`] folds the terms into a tree, in which each [`node`] bounds the points below it.
//! 3. A [`descent`] fixes the cells in some [`order`]. Each letter needs a [`merge`], which a [`zipper`] writes
//!    into the [`forest`], and it is given up if the bound falls short.
//! 4. The [`prover`] scores the boards that are left.
//!
//! A class that does not fit into a thread's [`memory`] is halved.

mod class;
mod classes;
mod descent;
mod forest;
mod letters;
mod memory;
mod merge;
mod node;
mod order;
mod pace;
mod paths;
mod patterns;
mod plant;
mod progress;
mod prover;
mod shard;
mod terms;
mod words;
mod zipper;

pub use memory::ProverMemory;
pub use pace::Pace;
pub use progress::{Question, Searched, Unusable};
pub use prover::{MAX_PROVED_BOARDS, Prover, too_many_boards};
pub use shard::Shard;

/// The most cells on a board.
const MAX_CELLS: usize = 25;

/// A class does not fit into memory, or its bound into a node. Its halves are then searched instead.
#[derive(Clone, Copy, Debug)]
struct TooLarge;

#[cfg(test)]
mod tests;
