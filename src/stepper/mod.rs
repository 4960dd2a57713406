//! Shows the game's own search step by step, with its pruning or without.

mod branches;
mod recorder;
mod step;

#[cfg(test)]
mod tests;

pub use recorder::{Pruning, step_through};
pub use step::{Finding, Step};
