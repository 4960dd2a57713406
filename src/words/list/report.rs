//! What a word list held that is not a word.

use std::collections::BTreeMap;
use std::fmt;

use crate::decode::Decoded;
use crate::phrase::Phrase;
use crate::text::excerpt;
use crate::words::{Language, MAX_WORD_LETTERS};

/// Why an entry was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::words) enum Skip {
    Heading,
    NotLetters,
    NotOneWord,
    Meaning,
    ProperName,
    TooLong,
}

/// The entries that were left out for one reason.
#[derive(Clone, Debug)]
struct Skipped {
    count: usize,
    first_line: usize,
    first_text: String,
}

impl Skipped {
    /// How many they are, why they were left out, and which was the first.
    fn phrase(&self, reason: Skip) -> Phrase {
        let Self { count, first_line: line, first_text: text } = self.clone();
        match reason {
            Skip::Heading => Phrase::SkippedAsHeading { count, text, line },
            Skip::NotLetters => Phrase::SkippedAsNotLetters { count, text, line },
            Skip::NotOneWord => Phrase::SkippedAsNotOneWord { count, text, line },
            Skip::Meaning => Phrase::SkippedAsMeaning { count, text, line },
            Skip::ProperName => Phrase::SkippedAsName { count, text, line },
            Skip::TooLong => Phrase::SkippedAsTooLong { count, limit: MAX_WORD_LETTERS, text, line },
        }
    }
}

/// The entries of a word list that were left out. It displays as one line that says how many and why.
#[derive(Clone, Debug, Default)]
pub struct ListReport {
    reasons: BTreeMap<Skip, Skipped>,
    encoding_note: Option<Phrase>,
    /// Whether it has no words at all.
    pub(in crate::words) is_empty: bool,
    is_hunspell: bool,
}

impl ListReport {
    /// How many entries were left out. Repeats and empty lines are not counted.
    pub fn skipped(&self) -> usize {
        self.reasons.values().map(|skipped| skipped.count).sum()
    }

    /// Nothing left out so far, of a list that may be a Hunspell dictionary.
    pub(super) fn new(is_hunspell: bool) -> Self {
        Self { is_hunspell, ..Self::default() }
    }

    /// The same with what another report of the same list holds, which is of other kinds.
    pub(in crate::words) fn with(mut self, other: Self) -> Self {
        self.reasons.extend(other.reasons);
        self
    }

    /// The same, for the text of a file.
    pub(crate) fn of_file(self, file: &Decoded) -> Self {
        Self { encoding_note: file.note(), ..self }
    }

    /// How many entries were left out and why, if any were.
    pub(crate) fn phrase(&self) -> Option<Phrase> {
        let reasons = self.reasons.iter().map(|(reason, skipped)| skipped.phrase(*reason));
        let reasons = reasons.reduce(Phrase::and)?;
        let reason = if self.is_hunspell { reasons.and(Phrase::IsHunspell) } else { reasons };
        Some(Phrase::SkippedEntries { count: self.skipped(), reason: reason.into() })
    }

    /// Counts one more.
    pub(in crate::words) fn skip(&mut self, reason: Skip, line: usize, text: &str) {
        let first = || Skipped { count: 0, first_line: line, first_text: excerpt(text) };
        self.reasons.entry(reason).or_insert_with(first).count += 1;
    }
}

/// What the user should know of a list: its code page, what it held that is not a word, and whether it is empty.
pub fn list_notes(report: &ListReport) -> impl Iterator<Item = String> {
    let notes = [report.encoding_note.clone(), report.phrase()].into_iter().flatten().map(|note| note.to_string());
    notes.chain(report.is_empty.then(|| "holds no words".into()))
}

/// The error of a list with no words, and with any reason why what it held was left out.
pub(in crate::words) fn no_words(language: Language, reason: Option<Phrase>) -> Phrase {
    match reason {
        Some(reason) => Phrase::NoWordsKept { reason: reason.into(), language: language.into() },
        None => Phrase::NoWords { language: language.into() },
    }
}

impl fmt::Display for ListReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.phrase() {
            Some(phrase) => phrase.fmt(f),
            None => f.write_str("skipped 0 entries"),
        }
    }
}
