//! What a word list held that is not a word.

use std::collections::BTreeMap;
use std::fmt;

use crate::decode::Decoded;
use crate::text::excerpt;
use crate::words::MAX_WORD_LETTERS;

/// Why an entry was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Skip {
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

/// The entries of a word list that were left out. It displays as one line that says how many and why.
#[derive(Clone, Debug, Default)]
pub struct ListReport {
    reasons: BTreeMap<Skip, Skipped>,
    encoding_note: Option<String>,
    /// Whether it has no words at all.
    pub(super) is_empty: bool,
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
    pub(super) fn with(mut self, other: Self) -> Self {
        self.reasons.extend(other.reasons);
        self
    }

    /// The same, for the text of a file.
    pub(crate) fn of_file(self, file: &Decoded) -> Self {
        Self { encoding_note: file.note(), ..self }
    }

    /// Counts one more.
    pub(super) fn skip(&mut self, reason: Skip, line: usize, text: &str) {
        let first = || Skipped { count: 0, first_line: line, first_text: excerpt(text) };
        self.reasons.entry(reason).or_insert_with(first).count += 1;
    }
}

/// What the user should know of a list: its code page, what it held that is not a word, and whether it is empty.
pub fn list_notes(report: &ListReport) -> impl Iterator<Item = String> {
    let skipped = (report.skipped() > 0).then(|| report.to_string());
    [report.encoding_note.clone(), skipped, report.is_empty.then(|| "holds no words".into())].into_iter().flatten()
}

impl fmt::Display for ListReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "skipped {} {}", self.skipped(), if self.skipped() == 1 { "entry" } else { "entries" })?;
        for (index, (reason, Skipped { count, first_line, first_text })) in self.reasons.iter().enumerate() {
            write!(f, "{} {count} ", if index == 0 { ':' } else { ';' })?;
            match reason {
                Skip::Heading => f.write_str("as a title or header"),
                Skip::NotLetters => f.write_str("with more than the alphabet's letters"),
                Skip::NotOneWord => f.write_str("with several words or none"),
                Skip::Meaning => f.write_str("as the meaning of a word"),
                Skip::ProperName => f.write_str("capitalised as a proper name"),
                Skip::TooLong => write!(f, "past the limit of {MAX_WORD_LETTERS} letters"),
            }?;
            write!(f, " (\"{first_text}\", line {first_line})")?;
        }
        if self.is_hunspell {
            f.write_str("; this is a Hunspell dictionary, which lacks most forms of its words, so use a full list, such as one made from it by unmunch")?;
        }
        Ok(())
    }
}
