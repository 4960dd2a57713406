//! Alphabets, the lexicon, reading word lists, and which words count.

mod language;
mod lexicon;
mod list;
mod prefix;
mod vocabulary;

pub use language::Language;
pub use lexicon::{Lexicon, ranking_note};
pub use list::{ListForm, ListReader, ListReport, TypedWords, list_notes, meanings_in};
pub(crate) use prefix::{Entry, Level, Prefix};
pub(crate) use vocabulary::rude_words;
pub use vocabulary::{HouseWords, Vocabulary};

/// The most letters in a word.
pub(crate) const MAX_WORD_LETTERS: usize = 250;
