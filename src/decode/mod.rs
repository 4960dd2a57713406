//! Bytes into text, however they were saved.

mod stream;
mod whole;

pub use stream::LineBlocks;
pub use whole::{Decoded, read_all};
