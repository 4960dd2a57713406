//! Makes a lexicon of the words that a list gave.

use std::ops::Range;

use super::list::{Skip, no_words};
use super::{Entry, Language, Level, Lexicon, ListReport, MAX_WORD_LETTERS};
use crate::error::Result;

/// A field that holds only letters.
struct Field {
    /// Its place in [`Gathered::written`].
    written: Range<u32>,
    /// Its place in [`Gathered::letters`].
    letters: Range<u32>,
    line: u32,
    is_capitalised: bool,
}

/// The words of a list so far.
pub(super) struct Gathered {
    language: Language,
    /// The folded letters of every field, end to end, which spares an allocation a word.
    letters: String,
    /// The same as they were written.
    written: String,
    fields: Vec<Field>,
    report: ListReport,
}

impl Field {
    /// It as it was written, given all the fields so.
    fn written<'a>(&self, all: &'a str) -> &'a str {
        &all[self.written.start as usize..self.written.end as usize]
    }
}

impl Gathered {
    /// No words yet.
    pub(super) fn new(language: Language) -> Self {
        Self {
            language,
            letters: String::new(),
            written: String::new(),
            fields: Vec::new(),
            report: ListReport::default(),
        }
    }

    /// Keeps a field, or notes why not.
    pub(super) fn add(&mut self, written: &str, line: usize) {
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
        let start = self.written.len() as u32;
        self.written += written;
        let written = start..self.written.len() as u32;
        self.fields.push(Field { written, letters, line: line as u32, is_capitalised });
    }

    /// The words as they were written, and a report of the list with what was skipped here.
    pub(super) fn into_written(self, report: ListReport) -> (Vec<String>, ListReport) {
        let mut report = report.with(self.report);
        report.is_empty = self.fields.is_empty();
        (self.fields.iter().map(|field| field.written(&self.written).to_owned()).collect(), report)
    }

    /// Drops the proper names, and sorts the rest into a lexicon.
    pub(super) fn into_lexicon(self, report: ListReport, is_by_frequency: bool) -> Result<(Lexicon, ListReport)> {
        let Self { language, letters, written, mut fields, report: own } = self;
        let mut report = report.with(own);
        let letters_of = |field: &Field| &letters[field.letters.start as usize..field.letters.end as usize];
        let nouns_have_capitals = language.setting("nouns") == Some("capitalised");
        let is_noun = |field: &Field| {
            nouns_have_capitals
                && field.is_capitalised
                && !field.written(&written).chars().skip(1).any(char::is_uppercase)
        };

        let capitalised = fields.iter().filter(|field| field.is_capitalised && !is_noun(field)).count();
        if capitalised > 0 && capitalised * 2 < fields.len() {
            let english = language.is_english().then(Lexicon::english);
            let is_known =
                |field: &Field| english.as_ref().is_some_and(|known| known.entry(letters_of(field)).is_some());
            fields.retain(|field| {
                let is_name = field.is_capitalised && !is_noun(field) && !is_known(field);
                if is_name {
                    report.skip(Skip::ProperName, field.line as usize, field.written(&written));
                }
                !is_name
            });
        }
        if fields.is_empty() {
            return Err(no_words(language, report.phrase()).into());
        }

        let is_respelled = |field: &Field| !field.written(&written).is_ascii() || is_noun(field);
        let respell = |field: &Field| match language.lower(field.written(&written)) {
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
