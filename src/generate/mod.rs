//! Making boards: the best that can be found.

mod anneal;
mod best;

pub use best::{Best, BestSearch};
