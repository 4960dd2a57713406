//! Alphabets, the lexicon, and reading word lists.

mod house;
mod language;
mod lexicon;
mod list;
mod prefix;

pub(crate) use house::{HouseWords, rude_words};
pub use language::Language;
pub use lexicon::Lexicon;
pub use list::{ListForm, ListReader, ListReport};
pub(crate) use prefix::{Entry, Level, Prefix};

/// The most letters in a word.
pub(crate) const MAX_WORD_LETTERS: usize = 250;
