//! Reads word lists as people save them.

mod class;
mod class_plan;
mod dictionary;
mod form;
mod plan;
mod report;
mod spelling;
mod typed;

use std::collections::HashMap;

pub use self::class::ClassTable;
use self::dictionary::Dictionary;
pub use self::form::ListForm;
pub use self::report::{ListReport, list_notes};
pub(super) use self::report::{Skip, no_words};
pub use self::spelling::read_spelling;
pub use self::typed::TypedWords;
use super::gathered::Gathered;
use super::{Language, Lexicon};
use crate::error::Result;
use crate::reading::Corrections;

/// Reads a word list in any letter case, order, encoding or line end, packed with gzip or not.
///
/// A word may stand alone, beside a number, before its meaning, in a table or in JSON.
/// A list holds at most 64 MiB and 5,000,000 entries.
///
/// ```
/// let (lexicon, report) = boggle::ListReader::new().parse("word,count\nCat,12\ndon't,7\n")?;
/// assert_eq!(lexicon.words().collect::<Vec<_>>(), ["cat"]);
/// assert_eq!(report.skipped(), 2);
/// # Ok::<(), boggle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct ListReader {
    pub(crate) language: Language,
    form: Option<ListForm>,
}

impl ListReader {
    /// A reader of English that works out the form of each list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the language of the words.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Says which fields are words, for a list that leaves it in doubt.
    #[must_use]
    pub fn form(self, form: ListForm) -> Self {
        Self { form: Some(form), ..self }
    }

    /// Reads the text of a list.
    pub fn parse(self, text: &str) -> Result<(Lexicon, ListReport)> {
        self.parse_corrected(text, &Corrections::default())
    }

    /// The same, where the user has said something of it.
    pub(crate) fn parse_corrected(self, text: &str, corrections: &Corrections) -> Result<(Lexicon, ListReport)> {
        let (list, mut words) = (Dictionary::of(text, self.form, corrections)?, Gathered::new(self.language));
        let report = list.read_words(|word, line| words.add(word, line))?;
        words.into_lexicon(report, list.is_by_frequency())
    }

    /// The words of a list with no levels, for a program that has no room for the English words to rank them by.
    pub(crate) fn unranked(self, text: &str) -> Result<(Lexicon, ListReport)> {
        let (list, mut words) =
            (Dictionary::of(text, self.form, &Corrections::default())?, Gathered::new(self.language));
        let report = list.read_words(|word, line| words.add(word, line))?;
        let (words, report) = words.into_written(report);
        if words.is_empty() {
            return Err(no_words(self.language, report.phrase()).into());
        }
        Ok((Lexicon::unranked(self.language, words), report))
    }

    /// Every word of a typed list as it is written, capitalised or not. There may be none.
    pub(crate) fn every_word(self, text: &str, corrections: &Corrections) -> Result<(Vec<String>, ListReport)> {
        let (typed, mut words) = (TypedWords::parse(text, corrections, |_| false)?, Gathered::new(self.language));
        typed.entries.iter().for_each(|(word, line)| words.add(word, *line));
        Ok(words.into_written(typed.report))
    }

    /// The spelling and the meaning of each word that a list defines, by its folded letters.
    pub(crate) fn meanings(self, text: &str, corrections: &Corrections) -> Result<HashMap<String, (String, String)>> {
        let (list, mut meanings) = (Dictionary::of(text, self.form, corrections)?, HashMap::new());
        list.read(|word, row| {
            if let Some((letters, meaning)) = self.language.fold(word).zip(list.meaning(word, row)) {
                meanings.entry(letters).or_insert((self.language.lower(word), meaning));
            }
        })?;
        Ok(meanings)
    }
}
