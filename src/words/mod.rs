//! Alphabets, the lexicon, reading word lists, and which words count.

mod definition;
mod embedded;
mod forms;
mod gathered;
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
mod spelling;
mod vocabulary;
mod writing;

pub use definition::Definition;
pub use embedded::word_notices;
pub(crate) use forms::{Forms, plain, words_of};
pub use gloss::{Base, Gloss, Part};
pub use glossary::{GLOSSARY_HEADING, Glossary, MAX_GLOSSES};
pub use language::Language;
pub use lexicon::{Lexicon, ranking_note};
pub use list::{ClassTable, ListForm, ListReader, ListReport, TypedWords, list_notes, read_spelling};
pub use meaning::{Fitness, Meaning};
pub use pack::{PACK_HEADING, Standing, is_built_in, pack_records, read_records, tile_letters, unpack};
pub(crate) use prefix::{Entry, Level, Prefix};
pub use ruling::Ruling;
pub use screen::is_screened;
pub(crate) use screen::rude_words;
pub(crate) use spelling::MAX_WORDS as MAX_SPELLING_WORDS;
pub use spelling::{SpellingList, SpellingWord};
pub use vocabulary::{HouseWords, Vocabulary};

/// The most letters in a word.
pub(crate) const MAX_WORD_LETTERS: usize = 250;
