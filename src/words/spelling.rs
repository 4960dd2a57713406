//! The words that a teacher asks for.

use serde::{Deserialize, Serialize};

use super::Language;
use super::forms::{Forms, words_of};
use super::list::no_words;
use crate::error::Result;
use crate::phrase::Phrase;
use crate::reading::{LineRole, ReadRow, Reading, Role, has_letters, tidy};
use crate::text::{excerpt, printable};

/// The most words of a list.
pub(crate) const MAX_WORDS: usize = 200;
/// The most lines of a list.
pub(super) const MAX_LINES: usize = 1000;
/// The most characters of an entry, of a title and of a sentence.
const MAX_ENTRY: usize = 60;
const MAX_TITLE: usize = 100;
const MAX_SENTENCE: usize = 300;

/// One entry of a spelling list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpellingWord {
    /// As the teacher wrote it, such as `don't` or `le chat`.
    pub written: String,
    /// As tiles spell it, such as `dont` or `chat`.
    pub letters: String,
    /// The teacher's own sentence or meaning.
    pub sentence: Option<String>,
}

/// The words that a teacher asks for, in their order.
#[derive(Clone, Debug, Default)]
pub struct SpellingList {
    pub(crate) language: Language,
    /// The list's own heading.
    pub title: Option<String>,
    /// At least one.
    pub words: Vec<SpellingWord>,
    /// What was left out, or is on the board in another way than it is written.
    pub notes: Vec<Phrase>,
}

impl SpellingList {
    /// The list that a reading gives.
    pub fn of_reading(reading: &Reading, language: Language) -> Result<Self> {
        let mut list = Self { language, ..Self::default() };
        let mut lone_clues = Vec::new();
        for row in &reading.rows {
            let title = row.texts(Role::Title).find(|title| title.chars().count() <= MAX_TITLE);
            list.title = list.title.or(title.map(String::from));
            for word in row.texts(Role::Word) {
                list.add(word, row.texts(Role::Clue).next());
            }
            lone_clues.extend(lone_clue(row).map(|clue| (clue, list.words.len())));
        }
        let forms: Vec<Forms> = list.words.iter().map(|word| Forms::of(&word.written, language)).collect();
        for (clue, above) in lone_clues {
            let words = words_of(clue);
            let open = |&at: &usize| list.words[at].sentence.is_none();
            let holds = |&at: &usize| forms[at].are_in(&words);
            match (0..above).rev().filter(open).find(holds).or(above.checked_sub(1).filter(open)) {
                Some(at) => list.words[at].sentence = list.fitting(clue, &list.words[at].written.clone()),
                None => list.notes.push(Phrase::StraySentence { text: excerpt(clue) }),
            }
        }
        list.checked()
    }

    /// A list of entries that are apart already.
    pub fn of_entries(entries: impl IntoIterator<Item = impl AsRef<str>>, language: Language) -> Result<Self> {
        let mut list = Self { language, ..Self::default() };
        for entry in entries.into_iter().take(MAX_LINES) {
            list.add(&tidy(entry.as_ref()), None);
        }
        list.checked()
    }

    /// Leaves out each sentence that stands alone and holds no word above it, unless words and sentences take turns.
    pub(super) fn leave_out_unused(rows: &mut [ReadRow], language: Language, is_alternating: bool) {
        let mut above: Vec<Forms> = Vec::new();
        for row in rows {
            above.extend(row.texts(Role::Word).take(MAX_WORDS - above.len()).map(|word| Forms::of(word, language)));
            if lone_clue(row)
                .map(words_of)
                .is_some_and(|words| !is_alternating && !above.iter().any(|word| word.are_in(&words)))
            {
                row.role = LineRole::LeftOut;
                row.cells.iter_mut().for_each(|cell| cell.role = Role::LeftOut);
            }
        }
    }

    /// The list, unless it has no words or too many.
    fn checked(mut self) -> Result<Self> {
        let all: String = self.words.iter().map(|word| word.written.as_str()).collect();
        self.notes.extend(self.language.foreign_note(&all));
        match self.words.len() {
            0 => Err(no_words(self.language, self.notes.into_iter().next()).into()),
            1..=MAX_WORDS => Ok(self),
            _ => Err(Phrase::TooManyWords { limit: MAX_WORDS }.into()),
        }
    }

    /// The sentence of a word, unless it is too long, which gets a note.
    fn fitting(&mut self, sentence: &str, written: &str) -> Option<String> {
        let fits = sentence.chars().count() <= MAX_SENTENCE;
        self.notes.extend((!fits).then(|| Phrase::SentenceTooLong { text: excerpt(written), count: MAX_SENTENCE }));
        fits.then(|| sentence.into())
    }

    /// Keeps an entry by its letters, or notes why it cannot be kept.
    fn add(&mut self, written: &str, sentence: Option<&str>) {
        let (text, word) = (excerpt(written), self.language.after_article(written));
        if written.is_empty() || self.words.len() > MAX_WORDS || self.words.iter().any(|word| word.written == written) {
            return;
        }
        let Some(letters) = self.language.spelled(word) else {
            return self.notes.push(Phrase::CannotBeSpelled { text, language: self.language.into() });
        };
        if written.chars().count() > MAX_ENTRY {
            return self.notes.push(Phrase::EntryTooLong { text, count: MAX_ENTRY });
        }
        if self.language.fold(word).is_none() {
            self.notes.push(Phrase::SpelledOtherwise { text, letters: self.language.upper(&letters) });
        }
        let sentence = sentence.and_then(|sentence| self.fitting(sentence, written));
        self.words.push(SpellingWord { written: printable(written), letters, sentence });
    }
}

/// The clue of a row that has no word.
fn lone_clue(row: &ReadRow) -> Option<&str> {
    row.texts(Role::Clue).find(|clue| has_letters(clue) && row.texts(Role::Word).next().is_none())
}
