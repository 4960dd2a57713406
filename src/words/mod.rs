//! Alphabets, the lexicon, reading word lists, and which words count.

mod definition;
mod embedded;
mod gloss;
mod glossary;
mod language;
mod lexicon;
mod list;
mod meaning;
mod pack;
mod prefix;
mod ruling;
mod screen;
mod vocabulary;

pub use definition::Definition;
pub use embedded::word_notices;
pub use gloss::{Base, Gloss, Part};
pub use glossary::{GLOSSARY_HEADING, Glossary, MAX_GLOSSES};
pub use language::Language;
pub use lexicon::{Lexicon, ranking_note};
pub(crate) use list::blanked;
pub use list::{
    ClassTable, ListForm, ListReader, ListReport, SpellingList, SpellingWord, TypedWords, list_notes, meanings_in,
};
pub use meaning::{Fitness, Meaning};
pub use pack::{PACK_HEADING, Standing, is_built_in, pack_records, read_records, tile_letters, unpack};
pub(crate) use prefix::{Entry, Level, Prefix};
pub use ruling::Ruling;
pub use screen::is_screened;
pub(crate) use screen::rude_words;
pub use vocabulary::{HouseWords, Vocabulary};

/// The most letters in a word.
pub(crate) const MAX_WORD_LETTERS: usize = 250;
