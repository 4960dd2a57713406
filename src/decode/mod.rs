//! Bytes into text, however they were saved.

mod stream;
mod whole;

pub use stream::LineBlocks;
pub(crate) use whole::pasted;
pub use whole::{Decoded, read_all};
