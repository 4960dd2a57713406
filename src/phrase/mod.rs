//! What the core says to a person, as a key with values. A front end shows its English, or has a catalogue of its own.

mod declare;
mod english;
mod value;

#[cfg(test)]
mod tests;

pub use english::Phrase;
pub use value::{LanguageName, Value};
