//! A week's spelling list, as a teacher keeps it.

use unicode_normalization::UnicodeNormalization;

use super::heading::{
    could_be_header, is_column_name, is_words_label, name_on, named_column, table_heading, title_length,
};
use super::line::{DELIMITERS, Line, Shape};
use super::phrases::{blanked, entries, is_sentence, word_count, word_with_clue};
use super::report::no_words;
use super::{json, table};
use crate::error::Result;
use crate::phrase::Phrase;
use crate::text::{excerpt, is_blank, printable};
use crate::words::Language;

/// The most words of a list.
const MAX_WORDS: usize = 200;
/// The most lines of a list.
const MAX_LINES: usize = 1000;
/// The most characters of a line.
const MAX_LINE: usize = 5000;
/// The most characters of an entry, of a title and of a sentence.
const MAX_ENTRY: usize = 60;
const MAX_TITLE: usize = 100;
const MAX_SENTENCE: usize = 300;

/// One entry of a spelling list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellingWord {
    /// As the teacher wrote it, such as `don't`.
    pub written: String,
    /// As tiles spell it, such as `dont`.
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
    /// What was left out, or could have been read in another way.
    pub notes: Vec<Phrase>,
}

impl SpellingList {
    /// Reads a list of words, or of words with their sentences, as lines, as a table or as JSON.
    pub fn parse(text: &str, language: Language) -> Result<Self> {
        let text: String = json::as_lines(text)?.as_deref().unwrap_or(text).nfc().collect();
        let lines: Vec<Line> = Line::all(&text).take(MAX_LINES + 1).collect();
        if lines.len() > MAX_LINES {
            return Err(Phrase::TooManyLines { limit: MAX_LINES }.into());
        }
        if lines.iter().any(|line| line.padded.chars().count() > MAX_LINE) {
            return Err(Phrase::LineTooLong { limit: MAX_LINE }.into());
        }
        let shaped: Vec<_> =
            lines.iter().map(|&line| (line, line.shape())).filter(|(_, shape)| *shape != Shape::NoWord).collect();
        let is_number = |line: &&Line| line.shape() == Shape::NoWord && line.padded.chars().all(char::is_numeric);
        let numbers: Vec<&str> = lines.iter().filter(is_number).map(|line| line.padded).collect();
        let lines: Vec<Line> = shaped.iter().map(|&(line, _)| line).collect();
        let (heading, body) = lines.split_at(table_heading(&shaped).unwrap_or_else(|| title_length(&shaped)));
        let column = heading.last().zip(body.first()).and_then(|(&header, &row)| named_column(header, row));

        let mut list = Self { language, ..Self::default() };
        for &line in heading[..heading.len() - usize::from(column.is_some())].iter() {
            list.read_heading(line);
        }
        match column {
            Some((delimiter, column)) => {
                let rows: String = text.split_inclusive('\n').skip(body[0].number - 1).collect();
                for row in table::rows(&rows, delimiter).iter() {
                    list.read_row(row, column);
                }
            }
            None => list.read_lines(body),
        }
        if let [line] = *body
            && heading.is_empty()
            && could_be_header(line)
        {
            list.notes.push(Phrase::MayBeHeader { text: excerpt(line.text) });
        }
        if !numbers.is_empty() {
            list.notes.push(Phrase::NumbersLeftOut { text: excerpt(&numbers.join(", ")) });
        }
        list.checked()
    }

    /// A list of entries that are apart already.
    pub fn of_entries(entries: impl IntoIterator<Item = impl AsRef<str>>, language: Language) -> Result<Self> {
        let mut list = Self { language, ..Self::default() };
        for entry in entries.into_iter().take(MAX_LINES) {
            list.add(&table::tidy(entry.as_ref()), None);
        }
        list.checked()
    }

    /// The list, unless it has no words or too many.
    fn checked(self) -> Result<Self> {
        match self.words.len() {
            0 => Err(no_words(self.language, self.notes.into_iter().next()).into()),
            1..=MAX_WORDS => Ok(self),
            _ => Err(Phrase::TooManyWords { limit: MAX_WORDS }.into()),
        }
    }

    /// Takes the first heading that says anything as the title.
    fn read_heading(&mut self, line: Line<'_>) {
        let text = printable(&table::tidy(line.text));
        let is_title = name_on(line).is_none() && !is_column_name(&text) && text.chars().count() <= MAX_TITLE;
        if is_title && self.title.is_none() {
            self.notes.push(Phrase::ListTitle { text: excerpt(&text) });
            self.title = Some(text);
        } else {
            self.note_heading(&text);
        }
    }

    /// Says that some text is left out as a heading.
    fn note_heading(&mut self, text: &str) {
        self.notes.push(Phrase::ListHeading { text: excerpt(text) });
    }

    /// Reads a row of a table. Of the other cells, one that holds the word is its sentence, or else one that is prose.
    fn read_row(&mut self, row: &[String], column: usize) {
        let others =
            || row.iter().enumerate().filter(|&(at, cell)| at != column && word_count(cell) > 1).map(|(_, cell)| cell);
        for word in row.get(column).map(|cell| entries(cell)).unwrap_or_default() {
            self.add(&word, others().find(|cell| blanked(cell, &word).is_some()).or(others().next()).cloned());
        }
    }

    /// Reads lines with no header. A space parts entries only where most lines need it to, so `ice cream` stays whole.
    fn read_lines(&mut self, lines: &[Line<'_>]) {
        let has_only_spaces = |line: &&Line| entries(line.padded).len() == 1 && word_count(line.text) > 1;
        let runs: Vec<&Line> =
            lines.iter().filter(|&&line| word_with_clue(line).is_none() && !is_sentence(line.text)).collect();
        let is_spaced = runs.iter().copied().filter(has_only_spaces).count() * 3 > runs.len() * 2;
        if is_spaced && runs.len() > 1 {
            self.notes.push(Phrase::SpacesSeparate);
        }
        for &line in lines {
            if let Some((word, clue)) = word_with_clue(line) {
                self.add(&word, Some(clue));
            } else if is_sentence(line.text) {
                self.add_sentence(table::tidy(line.text));
            } else {
                self.read_run(line, is_spaced);
            }
        }
    }

    /// Reads a line of entries, behind any label such as `Bonus words:`.
    fn read_run(&mut self, line: Line<'_>, is_spaced: bool) {
        let is_label =
            !is_spaced && word_count(line.text) > 1 && !line.text.contains(DELIMITERS) && is_words_label(line.text);
        let whole = is_label.then_some((line.text, ""));
        let (label, run) = line.padded.split_once(':').or(whole).unwrap_or(("", line.padded));
        if !label.is_empty() {
            self.note_heading(label.trim());
        }
        let parts = entries(run);
        for part in &parts {
            match word_count(part) > 3 || parts.len() == 1 && (is_spaced || !label.is_empty()) {
                true => part.split(is_blank).flat_map(entries).for_each(|word| self.add(&word, None)),
                false => self.add(part, None),
            }
        }
    }

    /// Gives a sentence that stands alone to the latest word that it holds.
    fn add_sentence(&mut self, sentence: String) {
        let mut open = self.words.iter_mut().rev().filter(|word| word.sentence.is_none());
        match open.find(|word| blanked(&sentence, &word.written).is_some() && sentence.chars().count() <= MAX_SENTENCE)
        {
            Some(word) => word.sentence = Some(printable(&sentence)),
            None => self.notes.push(Phrase::StraySentence { text: excerpt(&sentence) }),
        }
    }

    /// Keeps an entry by its letters, or notes why it cannot be kept.
    fn add(&mut self, written: &str, mut sentence: Option<String>) {
        let text = excerpt(written);
        if written.is_empty() || self.words.iter().any(|word| word.written == written) {
            return;
        }
        let Some(letters) = self.language.spelled(written) else {
            return self.notes.push(Phrase::CannotBeSpelled { text, language: self.language.into() });
        };
        if written.chars().count() > MAX_ENTRY {
            return self.notes.push(Phrase::EntryTooLong { text, count: MAX_ENTRY });
        }
        if sentence.take_if(|sentence| sentence.chars().count() > MAX_SENTENCE).is_some() {
            self.notes.push(Phrase::SentenceTooLong { text: text.clone(), count: MAX_SENTENCE });
        }
        if self.language.fold(written).is_none() {
            self.notes.push(Phrase::SpelledOtherwise { text, letters: self.language.upper(&letters) });
        }
        self.words.push(SpellingWord {
            written: printable(written),
            letters,
            sentence: sentence.as_deref().map(printable),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The title, then each word with any sentence.
    fn read(text: &str) -> String {
        let list = SpellingList::parse(text, Language::default()).unwrap();
        let word =
            |word: &SpellingWord| word.sentence.iter().fold(word.written.clone(), |all, more| format!("{all}<{more}>"));
        let title = list.title.map(|title| format!("[{title}]"));
        title.into_iter().chain(list.words.iter().map(word)).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn words_are_read_however_they_are_laid_out() {
        for (text, expected) in [
            ("cat\ndog\ncat\n", "cat|dog"),
            ("ache, again, always.", "ache|again|always"),
            ("cat dog pig", "cat|dog|pig"),
            ("cat dog pig\nhen cow fox\n", "cat|dog|pig|hen|cow|fox"),
            ("1. cat   3. pig\n2. dog   4. hen\n", "cat|pig|dog|hen"),
            ("don't\nice cream\nwell-known\nMonday\nI\n", "don't|ice cream|well-known|Monday|I"),
            ("ice cream, hot dog, pie", "ice cream|hot dog|pie"),
            ("Week 6: double letters\n\n1. class\n2. grass\n", "[Week 6: double letters]|class|grass"),
            ("• cat\n• dog\nBonus words\n• because\nExtra: pig, hen\n", "cat|dog|because|pig|hen"),
            ("Word\ncat\ndog\n", "cat|dog"),
            (r#"["cat", "ice cream", "dog"]"#, "cat|ice cream|dog"),
        ] {
            assert_eq!(read(text), expected, "{text}");
        }
    }

    #[test]
    fn a_sentence_stays_with_its_word() {
        let expected = "bus<Ride a bus, not a bike.>|breathe<Breathe in.>";
        for text in [
            "Word,Sentence\nbus,\"Ride a bus, not a bike.\"\nbreathe,Breathe in.\n",
            "No;Sentence;Word\n1;Ride a bus, not a bike.;bus\n2;Breathe in.;breathe\n",
            "bus,\"Ride a bus, not a bike.\"\nbreathe,Breathe in.\n",
            "bus\tRide a bus, not a bike.\nbreathe\tBreathe in.\n",
            "1. bus - Ride a bus, not a bike.\n2. breathe – Breathe in.\n",
            "bus: Ride a bus, not a bike.\nbreathe (Breathe in.)\n",
        ] {
            assert_eq!(read(text), expected, "{text}");
        }
        assert_eq!(read("bus\nWe ride the bus.\ncat\nMy cat is old.\n"), "bus<We ride the bus.>|cat<My cat is old.>");
        assert_eq!(read("cat: a small animal\nbig = large\n"), "cat<a small animal>|big<large>");
    }

    #[test]
    fn nothing_is_left_out_or_changed_without_a_note() {
        let list = SpellingList::parse("café\ndon’t\nR2D2\nдом\nThis one is lost.\n", Language::default()).unwrap();
        assert_eq!(Vec::from_iter(list.words.iter().map(|word| &word.letters)), ["cafe", "dont"]);
        let notes = Vec::from_iter(list.notes.iter().map(Phrase::to_string));
        let named = Vec::from_iter(notes.iter().filter_map(|note| note.split('"').nth(1)));
        assert_eq!(named, ["don’t", "R2D2", "дом", "This one is lost."]);
    }

    #[test]
    fn a_header_with_no_rows_is_read_as_words_with_a_note() {
        let notes = |text| SpellingList::parse(text, Language::default()).unwrap().notes;
        for header in ["Word,Sentence", "No;Word;Meaning", "Word"] {
            assert_eq!(notes(header), [Phrase::MayBeHeader { text: header.into() }]);
        }
        for list in ["word, cat, dog", "level, week", "Word,Sentence\nword,A word.\n"] {
            assert_eq!(notes(list), [], "{list}");
        }
    }

    #[test]
    fn a_word_is_blanked_wherever_it_stands() {
        assert_eq!(blanked("Accidents are an accident.", "accident").unwrap(), "_______s are an _______.");
        assert_eq!(blanked("I don’t mind.", "don't").unwrap(), "I _______ mind.");
        assert_eq!(blanked("A good ago.", "go"), None);
    }
}
