//! Chance that differs from run to run.

use std::hash::{BuildHasher, RandomState};

/// A seed that nobody chose.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
