//! Bytes into text, however they were saved.

mod json;
mod stream;
mod whole;

pub(crate) use json::json_in;
pub use stream::LineBlocks;
pub(crate) use whole::pasted;
pub use whole::{Decoded, read_all};
