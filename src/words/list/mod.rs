//! Reads word lists as people save them.

mod class;
mod form;
mod heading;
mod json;
mod layout;
mod line;
mod phrases;
mod report;
mod spelling;
mod table;
mod typed;

use std::collections::HashMap;
use std::ops::Range;

pub use self::class::ClassTable;
pub use self::form::ListForm;
use self::layout::{Layout, Purpose};
use self::line::Line;
pub use self::phrases::blanked;
use self::report::Skip;
pub use self::report::{ListReport, list_notes};
pub use self::spelling::{SpellingList, SpellingWord};
pub use self::typed::TypedWords;
use super::{Entry, Language, Level, Lexicon, MAX_WORD_LETTERS};
use crate::error::Result;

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
        let (layout, text) = Layout::detect(text, Purpose::Dictionary(self.form))?;
        let mut words = Gathered::new(self.language, layout.is_by_frequency);
        words.report = layout.read(&text, |word, line| words.add(word, line))?.with(std::mem::take(&mut words.report));
        words.into_lexicon()
    }

    /// Every word of a typed list as it is written, capitalised or not. There may be none.
    pub(crate) fn every_word(self, text: &str) -> Result<(Vec<String>, ListReport)> {
        let (typed, mut words) = (TypedWords::parse(text)?, Gathered::new(self.language, false));
        for (word, line) in &typed.entries {
            words.add(word, *line);
        }
        let mut report = typed.report.clone().with(words.report);
        report.is_empty = words.fields.is_empty();
        Ok((words.fields.iter().map(|field| field.written.to_owned()).collect(), report))
    }
}

/// The spelling and the meaning of each word that a list defines, by its folded letters.
pub fn meanings_in(text: &str, ListReader { language, form }: ListReader) -> Result<HashMap<String, (String, String)>> {
    let ((layout, text), mut meanings) = (Layout::detect(text, Purpose::Dictionary(form))?, HashMap::new());
    for line in Line::all(&text).filter(|line| line.number >= layout.first_line) {
        if let Some((word, meaning)) = layout.meaning(line)
            && let Some(letters) = language.fold(word)
        {
            meanings.entry(letters).or_insert((language.lower(word), meaning));
        }
    }
    Ok(meanings)
}

/// A field that holds only letters.
struct Field<'a> {
    written: &'a str,
    /// Its place in [`Gathered::letters`].
    letters: Range<u32>,
    line: u32,
    is_capitalised: bool,
}

/// The words of a list so far.
struct Gathered<'a> {
    language: Language,
    /// The folded letters of every field, end to end, which spares an allocation a word.
    letters: String,
    fields: Vec<Field<'a>>,
    report: ListReport,
    is_by_frequency: bool,
}

impl<'a> Gathered<'a> {
    /// No words yet.
    fn new(language: Language, is_by_frequency: bool) -> Self {
        Self { language, letters: String::new(), fields: Vec::new(), report: ListReport::default(), is_by_frequency }
    }

    /// Keeps a field, or notes why not.
    fn add(&mut self, written: &'a str, line: usize) {
        let start = self.letters.len();
        if self.language.fold_into(written, &mut self.letters).is_none() || self.letters.len() == start {
            return self.report.skip(Skip::NotLetters, line, written);
        }
        if written.len() > MAX_WORD_LETTERS / 4 && self.letters[start..].chars().count() > MAX_WORD_LETTERS {
            self.letters.truncate(start);
            return self.report.skip(Skip::TooLong, line, written);
        }
        let letters = start as u32..self.letters.len() as u32;
        let is_capitalised = written.starts_with(char::is_uppercase);
        self.fields.push(Field { written, letters, line: line as u32, is_capitalised });
    }

    /// Drops the proper names, and sorts the rest into a lexicon.
    fn into_lexicon(self) -> Result<(Lexicon, ListReport)> {
        let Self { language, letters, mut fields, mut report, is_by_frequency } = self;
        let letters_of = |field: &Field| &letters[field.letters.start as usize..field.letters.end as usize];
        let nouns_have_capitals = language.setting("nouns") == Some("capitalised");
        let is_noun = |field: &Field| {
            nouns_have_capitals && field.is_capitalised && !field.written.chars().skip(1).any(char::is_uppercase)
        };

        let capitalised = fields.iter().filter(|field| field.is_capitalised && !is_noun(field)).count();
        if capitalised > 0 && capitalised * 2 < fields.len() {
            let english = language.is_english().then(Lexicon::english);
            let is_known =
                |field: &Field| english.as_ref().is_some_and(|known| known.entry(letters_of(field)).is_some());
            fields.retain(|field| {
                let is_name = field.is_capitalised && !is_noun(field) && !is_known(field);
                if is_name {
                    report.skip(Skip::ProperName, field.line as usize, field.written);
                }
                !is_name
            });
        }
        if fields.is_empty() {
            return Err(report::no_words(language, report.phrase()).into());
        }

        let is_respelled = |field: &Field| !field.written.is_ascii() || is_noun(field);
        let respell = |field: &Field| match language.lower(field.written) {
            spelling if is_noun(field) => language.capitalise(&spelling),
            spelling => spelling,
        };
        let spellings: Vec<String> = fields.iter().filter(|field| is_respelled(field)).map(respell).collect();
        let mut spellings = spellings.iter();
        // An English list borrows the embedded levels, which are better than any count.
        let (is_ranked, count) = (is_by_frequency && !language.is_english(), fields.len());
        let entries = fields.into_iter().enumerate().map(|(rank, field)| {
            let letters = letters_of(&field);
            let spelling = is_respelled(&field).then(|| spellings.next()).flatten().map_or(letters, String::as_str);
            Entry {
                letters,
                spelling,
                others: "",
                level: if is_ranked { Level::of_rank(rank, count) } else { Level::UNRANKED },
            }
        });
        Ok((Lexicon::ranked(language, entries.collect(), is_ranked), report))
    }
}
